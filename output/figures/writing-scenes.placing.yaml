format: 2
title: Placing bases
units: paces
elements:
  X: {side: enemy, type: Sp(O), at: [0, 0]}
  Y: {side: enemy, type: Sp(O), right_of: X}
  A: {side: own, type: Wb(F), opposite: X, gap: 50p}
  B: {side: own, type: Wb(F), behind: A}
