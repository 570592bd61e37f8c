format: 2
title: What can A reach?
units: paces
groups:
  line: {side: enemy, type: Sp(O), at: [0, 50], ranks: [[X, Y]]}
elements:
  A: {side: own, type: Cv(O), at: [35, 0]}
moves:
  - {element: A, what_if: true, to: {contact: X}, expect: legal}
figures:
  - {label: I, after: 0, show: [{options: A}], caption: "Each edge that the ruler puts within A's move."}
