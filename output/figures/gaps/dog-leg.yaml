format: 2
title: Sideways inside a gap
description: Y keeps A off the line of X's flank until A is already in the gap.
units: paces
elements:
  X: {side: enemy, type: Bd(O), at: [0, 0]}
  Y: {side: own, type: Bd(O), at: [74, 40]}
  A: {side: own, type: Wb(F), contact: X, edge: left, offset: {back: 55, left: 15}}
moves:
  # The first move shows that there is no other way. The second is the one that is drawn.
  - {element: A, to: {contact: X, edge: left}, expect: {verdict: illegal, rule: gap.straight}}
  - element: A
    path: [forward: 41, shift: {right: 15}, forward: 14]
    to: {contact: X, edge: left}
    expect: {verdict: illegal, rule: gap.straight}
figures:
  - {label: I, after: 0, caption: "A means to hit X in the flank again.", show: [{intent: A}, {measure: [X, Y]}]}
  - {label: II, after: 2, caption: "It could only get there by a dog-leg."}
