format: 2
title: Expanding from a column
units: paces
groups:
  column: {side: own, type: Ax(O), at: [0, 0], ranks: [[A], [B], [C]]}
moves:
  - {group: column, what_if: true, expand: [[B, A, C]], expect: {applied: [group.expand]}}
  - {group: column, expand: [[C, A, _, B]], expect: {rule: group.expand}}
figures:
  - {label: I, after: 1, caption: "B and C come up beside A."}
  - {label: II, after: 2, caption: "They must end as one group."}
