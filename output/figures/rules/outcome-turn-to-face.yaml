format: 2
title: Turning to face
units: paces
elements:
  X: {side: enemy, type: Bd(O), at: [0, 0]}
  A: {side: own, type: Cv(O), contact: X, edge: left}
  Y: {side: enemy, type: Bd(O), at: [300, 0]}
  B: {side: own, type: Cv(O), contact: Y, edge: left}
terrain:
  lake: {kind: impassable, look: water, outline: [[270, 22], [312, 24], [316, 50], [295, 62], [268, 52]]}
moves:
  - {element: X, outcome: turn-to-face, expect: {end: {contact: A}}}
  - {element: Y, outcome: turn-to-face, expect: {rule: outcome.turn-to-face}}
figures:
  - {label: I, after: 1, crop: [A, X], caption: "X turns to face A."}
  - {label: II, after: 2, crop: [B, Y, lake], caption: "Y would have to stand in the lake."}
