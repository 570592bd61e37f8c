format: 2
title: Choosing in a tie
units: paces
elements:
  A: {side: own, type: Wb(O), at: [0, 0]}
groups:
  spears: {side: enemy, type: Sp(O), at: [60, 85], ranks: [[Z, Y, X]]}
moves:
  - {element: A, spontaneous: true, what_if: true, target: Y, expect: {target: Y}}
  - {element: A, spontaneous: true, target: Z, expect: {verdict: illegal, rule: spontaneous.target}}
figures:
  - {label: I, after: 0, caption: "X and Y tie.", show: [{targets: A}]}
  - {label: II, after: 1, caption: "The owner may choose Y.", show: []}
  - {label: III, after: 2, caption: "Z is further off, and may not be chosen.", show: []}
