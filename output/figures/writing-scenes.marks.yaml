format: 2
title: Beyond the flank
units: paces
legend: none
elements:
  X: {side: enemy, type: Sp(O), at: [0, 0], general: true}
  A: {side: own, type: Cv(O), at: [65, -20], facing: 300}
figures:
  - show:
      - {extend: X.left, label: the line of X's flank}
      - {arrow: [A, X], colour: red}
