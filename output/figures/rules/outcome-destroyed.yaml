format: 2
title: Destruction
units: paces
elements:
  X: {side: enemy, type: Bw(O), at: [0, 0]}
  A: {side: own, type: Kn(O), contact: X}
moves:
  - {element: X, outcome: destroyed, expect: {applied: [outcome.destroyed]}}
  - {element: A, outcome: follow-up, expect: {distance: 30}}
figures:
  - {label: I, after: 1, caption: "The scene says that X has lost badly."}
  - {label: II, after: 2, caption: "It is gone, and A follows up over its ground."}
