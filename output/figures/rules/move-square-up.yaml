format: 2
title: Squaring up
units: paces
groups:
  line: {side: enemy, type: Bd(O), at: [40, 0], ranks: [[Z, Y, X]]}
elements:
  B: {side: own, type: Wb(F), contact: X}
  C: {side: own, type: Wb(F), contact: Z}
  A: {side: own, type: Wb(F), contact: Y, offset: {back: 30, right: 4}}
moves:
  - {element: A, what_if: true, path: [direct: {contact: Y}], expect: {applied: [move.square-up]}}
  - {element: A, path: [direct: {contact: Y, offset: {back: 5}}], expect: {rule: move.collision}}
figures:
  - {label: I, after: 1, show: [], caption: "A brushes past C into its place."}
  - {label: II, after: 2, show: [], caption: "Stopping short is no squaring up, so the brush counts."}
