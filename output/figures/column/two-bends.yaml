format: 2
title: Two bends at once
description: A long column swings out round a marsh and straightens again.
units: paces
groups:
  column: {side: own, type: Ax(O), at: [0, 0], ranks: [[A], [B], [C], [D], [E]]}
terrain:
  marsh: {kind: impassable, look: marsh, outline: [[-60, 25], [-20, 25], [10, 62], [12, 100], [-55, 105]]}
moves:
  - {group: column, path: [wheel: {right: 40}, forward: 45], expect: {applied: [group.column]}}
  - next: bound
  - {group: column, path: [wheel: {left: 40}, forward: 25], expect: {applied: [group.column]}}
figures:
  - {label: I, after: 1, caption: "A wheels away from the marsh."}
  - {label: II, after: 3, caption: "A wheels back while the tail is still in the first bend."}
