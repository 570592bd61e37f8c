format: 2
title: Lining up in contact
units: paces
elements:
  X: {side: enemy, type: Sp(O), at: [0, 55]}
  A: {side: own, type: Wb(F), at: [18, 0]}
moves:
  - {element: A, what_if: true, to: {contact: X, edge: front}, expect: {applied: [move.contact]}}
  - {element: A, path: [forward: 55], expect: {verdict: illegal, rule: move.contact}}
figures:
  - {label: I, after: 1, caption: "A lines up with X."}
  - {label: II, after: 2, caption: "Straight ahead leaves it off to one side."}
