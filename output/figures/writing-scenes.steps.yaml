format: 2
title: A wheel too far
units: paces
elements:
  A: {side: own, type: Wb(F), at: [0, 0]}
moves:
  - element: A
    path: [wheel: {right: 45}, forward: 120p]
    expect: {verdict: illegal, rule: move.distance}
figures:
  - {label: I, after: 1}
