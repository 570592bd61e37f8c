title: Sideways inside a gap
description: Y keeps A off the line of X's flank until A is already in the gap.
elements:
  X: {side: enemy, type: Bd(O), at: [0, 0]}
  Y: {side: own, type: Bd(O), at: [66, 43]}
  A: {side: own, type: Wb(F), contact: X, edge: left, offset: {back: 55, left: 12}}
moves:
  - {element: A, to: {contact: X, edge: left}, expect: {verdict: illegal, rule: gap.straight}}
figures:
  - {label: I, after: 0, caption: "A means to hit X in the flank again.", show: [{intent: A}, {measure: [X, Y]}]}
  - {label: II, after: 1, caption: "It could only get there by a dog-leg."}
