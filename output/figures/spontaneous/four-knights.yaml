format: 2
title: Four knights against two spears
description: A makes contact, B passes down its right side, C aligns on its rear, and D ends behind B.
units: paces
groups:
  spears: {side: enemy, type: Sp(O), at: [40, 0], ranks: [[X, Y]]}
  knights: {side: own, type: Kn(F), at: [32, -56], ranks: [[A, B], [C, D]]}
moves:
  - {element: A, spontaneous: true, expect: {end: {contact: X, edge: front}}}
  - {element: B, spontaneous: true, expect: {stopped_by: [A], applied: [spontaneous.align, spontaneous.deviate]}}
  - {element: C, spontaneous: true, expect: {applied: [spontaneous.align], end: {behind: A}}}
  - {element: D, spontaneous: true, expect: {stopped_by: [C, B], end: {behind: B}}}
figures:
  - {label: I, after: A, caption: "A makes contact.", show: []}
  - {label: II, after: B, caption: "B meets A, pivots back, and passes down A's right side.", show: []}
  - {label: III, after: C, caption: "C meets A's rear and aligns on it.", show: []}
  - {label: IV, after: D, caption: "D meets C, pivots back, and goes round it to end behind B.", show: []}
