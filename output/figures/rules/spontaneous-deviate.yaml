format: 2
title: Going round a friend
units: paces
elements:
  A: {side: own, type: Sp(O), at: [-28, 40]}
  B: {side: own, type: Wb(F), at: [0, 0]}
  X: {side: enemy, type: Sp(O), opposite: B, gap: 200p}
moves:
  - {element: B, spontaneous: true, what_if: true, expect: {stopped_by: [A], applied: [spontaneous.deviate]}}
  - {element: B, spontaneous: true, to: {offset: {forward: 25}}, expect: {verdict: illegal, rule: spontaneous.deviate}}
figures:
  - {label: I, after: 1, caption: "B shifts the least that clears A, and goes on."}
  - {label: II, after: 2, caption: "It may not simply stop behind A."}
