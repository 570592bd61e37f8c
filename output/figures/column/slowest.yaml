format: 2
title: The slowest sets the pace
description: Auxilia lead a column that has blades at its tail.
units: paces
elements:
  A: {side: own, type: Ax(O), at: [0, 0]}
  B: {side: own, type: Ax(O), behind: A}
  C: {side: own, type: Bd(O), behind: B}
moves:
  - {group: [A, B, C], what_if: true, path: [wheel: {left: 30}, forward: 29], expect: {applied: [group.column]}}
  - {group: [A, B, C], path: [wheel: {left: 30}, forward: 50], expect: {rule: move.distance}}
figures:
  - {label: I, after: 1, caption: "A keeps within the blades' move."}
  - {label: II, after: 2, caption: "A could go this far alone, but not with C."}
