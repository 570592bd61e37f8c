format: 2
title: Conforming
units: paces
groups:
  line: {side: own, type: Sp(O), at: [0, 0], ranks: [[A, B]]}
elements:
  X: {side: enemy, type: Ps(O), at: [-14, 45]}
moves:
  - {group: line, what_if: true, path: [forward: 45], expect: {applied: [contact.conform], others: {X: {contact: A}}}}
  - {element: A, path: [forward: 45], expect: {rule: move.contact}}
figures:
  - {label: I, after: 1, show: [], caption: "X lines up on the group that meets it."}
  - {label: II, after: 2, show: [], caption: "It does not do so for a single element."}
