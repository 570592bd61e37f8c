format: 2
title: Skirmishers straight ahead
units: paces
elements:
  A: {side: own, type: Wb(O), at: [0, 0]}
  P: {side: enemy, type: Ps(O), at: [30, 70]}
  X: {side: enemy, type: Sp(O), at: [-50, 80]}
moves:
  - {element: A, spontaneous: true, what_if: true, expect: {target: P, applied: [spontaneous.skirmishers]}}
  - element: A
    spontaneous: true
    target: X
    expect: {verdict: illegal, rule: spontaneous.target, applied: [spontaneous.skirmishers]}
figures:
  - {label: I, after: 0, caption: "P reaches into the strip ahead, so it counts.", show: [{skirmishers: A}]}
  - {label: II, after: 1, caption: "A goes for P.", show: []}
  - {label: III, after: 2, caption: "It may not pass P over for X.", show: []}
