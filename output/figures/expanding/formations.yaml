format: 2
title: Out of a column
description: Four elements of knights expand to both sides, into two ranks, and too far to one side.
units: paces
groups:
  column: {side: own, type: Kn(O), at: [0, 0], ranks: [[A], [B], [C], [D]]}
moves:
  - {group: column, what_if: true, expand: both, expect: {applied: [group.expand], others: {D: {behind: A}}}}
  - {group: column, what_if: true, expand: [[A, B], [C, D]], expect: {others: {D: {behind: B}}}}
  - {group: column, expand: [[A, B, C, D]], expect: {rule: move.distance}}
figures:
  - {label: I, after: 1, caption: "B and C come up on either side, and D closes up."}
  - {label: II, after: 2, caption: "Two ranks of two."}
  - {label: III, after: 3, caption: "A line to the right, in order of march, is out of reach."}
