format: 2
title: Crossing an enemy's front
units: paces
elements:
  X: {side: enemy, type: Bd(O), at: [0, 0]}
  A: {side: own, type: Cv(O), at: [-30, -50], facing: right}
moves:
  - element: A
    path: [forward: 90]
    caption: A rides across X's front, less than a base width from it.
    expect: {verdict: illegal, rule: zone.threat}
  - element: A
    path: [shift: {right: 12}, forward: 85]
    caption: A first draws off to more than a base width.
