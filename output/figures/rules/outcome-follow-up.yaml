format: 2
title: Following up
units: paces
elements:
  X: {side: enemy, type: Cv(O), at: [0, 0]}
  A: {side: own, type: Wb(F), contact: X}
moves:
  - {element: X, outcome: recoil, expect: {distance: 30}}
  - {element: A, outcome: follow-up, expect: {applied: [outcome.follow-up], distance: 20}}
figures:
  - {label: I, after: 2, caption: "Each goes its own depth, so A does not catch X."}
