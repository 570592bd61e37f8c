format: 2
title: Corner to corner
units: paces
elements:
  A: {side: own, type: Wb(F), at: [0, 75], advanced: true}
  B: {side: own, type: Wb(F), at: [40, 0]}
  X: {side: enemy, type: Sp(O), opposite: B, gap: 200p}
moves:
  - {element: B, spontaneous: true, what_if: true, expect: {distance: 140p, applied: [spontaneous.corner-contact]}}
  - {element: B, spontaneous: true, to: {right_of: A}, expect: {verdict: illegal, rule: spontaneous.corner-contact}}
figures:
  - {label: I, after: 1, caption: "B goes 10p less."}
  - {label: II, after: 2, caption: "Its full move would end level with A."}
