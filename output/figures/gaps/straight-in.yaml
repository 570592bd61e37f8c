format: 2
title: A flank charge through a gap
description: A reaches X's flank through a gap narrower than itself, without leaving its line.
units: paces
elements:
  X: {side: enemy, type: Bd(O), at: [0, 0]}
  Y: {side: own, type: Bd(O), at: [58, 55]}
  A: {side: own, type: Wb(F), contact: X, edge: left, offset: {back: 65}}
moves:
  - {element: A, rules: dbm-2.1, to: {contact: X, edge: left}, expect: {verdict: illegal, rule: gap.entry}}
  - {element: A, to: {contact: X, edge: left}, expect: {verdict: legal, applied: [gap.straight]}}
figures:
  - {label: I, after: 0, caption: "A means to hit X in the flank.", show: [{intent: A}, {measure: [X, Y]}]}
  - {label: II, after: 2, caption: "DBM 3.0: it goes straight in."}
  - {label: III, after: 1, caption: "DBM 2.1: the same move is not allowed."}
