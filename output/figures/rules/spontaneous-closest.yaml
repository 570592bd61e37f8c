format: 2
title: The closest enemy
units: paces
elements:
  A: {side: own, type: Wb(O), at: [0, 0]}
  X: {side: enemy, type: Sp(O), at: [0, 85]}
  Y: {side: enemy, type: Sp(O), at: [66, 40]}
moves:
  - {element: A, spontaneous: true, what_if: true, expect: {target: X, applied: [spontaneous.closest]}}
  - element: A
    spontaneous: true
    target: Y
    expect: {verdict: illegal, rule: spontaneous.target, applied: [spontaneous.closest]}
figures:
  - {label: I, after: 0, caption: "X measures less, though Y is nearer.", show: [{targets: A}]}
  - {label: II, after: 1, caption: "A goes for X.", show: []}
  - {label: III, after: 2, caption: "It may not go for Y.", show: []}
