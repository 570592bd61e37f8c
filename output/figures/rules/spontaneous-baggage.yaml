format: 2
title: Baggage comes first
units: paces
elements:
  A: {side: own, type: Wb(O), at: [0, 0]}
  Camp: {side: enemy, type: Bg, at: [0, 85]}
  X: {side: enemy, type: Sp(O), at: [108, 50], facing: left}
moves:
  - {element: A, spontaneous: true, what_if: true, expect: {target: Camp, applied: [spontaneous.baggage]}}
  - element: A
    spontaneous: true
    target: X
    expect: {verdict: illegal, rule: spontaneous.target, applied: [spontaneous.baggage]}
figures:
  - {label: I, after: 0, caption: "No enemy is within 200p of the route.", show: [{baggage: A}]}
  - {label: II, after: 1, caption: "A makes for the camp.", show: []}
  - {label: III, after: 2, caption: "It may not prefer X.", show: []}
