format: 2
title: Touches that start no combat
description: A front edge on a corner, a front corner on an edge, and two fronts out of line.
units: paces
elements:
  X: {side: enemy, type: Sp(O), at: [0, 60], facing: 205}
  A: {side: own, type: Kn(O), at: [25, 0]}
  Y: {side: enemy, type: Sp(O), at: [300, 60], facing: 205}
  B: {side: own, type: Kn(O), at: [290, 0]}
  Z: {side: enemy, type: Sp(O), at: [600, 55]}
  C: {side: own, type: Kn(O), at: [615, 0]}
moves:
  - {element: A, path: [forward: 51.55], expect: {rule: move.contact}}
  - {element: B, path: [forward: 55.34], expect: {rule: move.contact}}
  - {element: C, path: [forward: 55], expect: {rule: move.contact}}
figures:
  - {label: I, after: 1, crop: [A, X], show: [], caption: "A's front edge meets a corner of X."}
  - {label: II, after: 2, crop: [B, Y], show: [], caption: "B's front corner meets an edge of Y."}
  - {label: III, after: 3, crop: [C, Z], show: [], caption: "C meets Z edge to edge, but off to one side."}
