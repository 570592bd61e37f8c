format: 2
title: The full move
units: paces
elements:
  A: {side: own, type: Wb(F), at: [0, 0]}
  X: {side: enemy, type: Sp(O), opposite: A, gap: 200p}
moves:
  - {element: A, spontaneous: true, what_if: true, expect: {distance: 150p}}
  - element: A
    spontaneous: true
    to: {offset: {forward: 80p}}
    expect: {verdict: illegal, rule: spontaneous.full-distance}
figures:
  - {label: I, after: 1, caption: "A goes as far as it can."}
  - {label: II, after: 2, caption: "It may not hold back."}
