format: 2
title: Aligning with a friend
units: paces
elements:
  X: {side: enemy, type: Sp(O), at: [0, 0]}
  A: {side: own, type: Wb(F), contact: X, edge: front}
  B: {side: own, type: Wb(F), at: [-22, -55], facing: 19.4}
  Y: {side: enemy, type: Sp(O), at: [100, 15]}
  C: {side: own, type: Wb(F), opposite: Y, gap: 15}
  D: {side: own, type: Wb(F), at: [78, -55], facing: 15.85}
moves:
  - {element: B, spontaneous: true, what_if: true, expect: {applied: [spontaneous.align], end: {behind: A}}}
  - element: D
    spontaneous: true
    path: [forward: 31, pivot: {left: 15.85, about: front-right}]
    expect: {verdict: illegal, rule: spontaneous.align}
figures:
  - {label: I, after: 1, caption: "A is fighting, so B may pivot back to face as it does."}
  - {label: II, after: 2, caption: "D may not align on C, which has neither advanced nor met the enemy."}
