format: 2
title: A friend cuts the zone short
description: B stands in X's zone, and A passes behind it.
units: paces
elements:
  X: {side: enemy, type: Kn(O), at: [0, 0]}
  B: {side: own, type: Sp(O), opposite: X, gap: 12}
  A: {side: own, type: Cv(O), at: [-35, -52], facing: right}
moves:
  - {element: A, path: [forward: 95], expect: legal}
figures:
  - {label: I, after: 1, show: [{zone: X}], caption: "A is within a base width of X, but the zone ends at B."}
