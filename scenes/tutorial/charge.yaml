format: 2
title: A charge round a marsh
units: paces
elements:
  X: {side: enemy, type: Bd(O), at: [0, 70]}
  Y: {side: enemy, type: Bd(O), right_of: X}
  A: {side: own, type: Kn(F), opposite: X, gap: 140p, offset: {right: 30}}
terrain:
  marsh:
    kind: impassable
    look: marsh
    outline: [[-50, 0], [-20, -5], [2, 12], [-5, 28], [-45, 25]]
moves:
  - {element: A, to: {contact: X, edge: front}, expect: legal}
