format: 2
title: Recoiling
units: paces
elements:
  X: {side: enemy, type: Ax(O), at: [0, 0]}
  A: {side: own, type: Bd(O), contact: X}
  Y: {side: enemy, type: Cv(O), left_of: X}
  B: {side: own, type: Bd(O), contact: Y}
  C: {side: own, type: Ps(O), contact: Y, edge: rear, offset: {back: 20, left: 20}}
moves:
  - {element: X, outcome: recoil, what_if: true, expect: {distance: 20}}
  - {element: Y, outcome: recoil, expect: {rule: outcome.recoil}}
figures:
  - {label: I, after: 1, caption: "X goes back by its own depth."}
  - {label: II, after: 2, caption: "Y has no room to do the same."}
