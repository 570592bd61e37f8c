format: 2
title: Moving in column
units: paces
groups:
  column: {side: own, type: Ax(O), at: [0, 0], ranks: [[A], [B], [C]]}
moves:
  - {group: column, what_if: true, path: [wheel: {right: 30}, forward: 30], expect: {applied: [group.column]}}
  - {group: column, path: [wheel: {right: 30}, forward: 65], expect: {rule: move.distance}}
figures:
  - {label: I, after: 1, caption: "Each wheels where A did."}
  - {label: II, after: 2, caption: "The head is measured, wheel and all."}
