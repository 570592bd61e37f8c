format: 2
title: The length of a move
units: paces
elements:
  A: {side: own, type: Wb(F), at: [0, 0]}
moves:
  - {element: A, what_if: true, path: [wheel: {right: 60}, forward: 35], expect: {distance: 75}}
  - {element: A, path: [wheel: {right: 60}, forward: 50], expect: {verdict: illegal, rule: move.distance}}
figures:
  - {label: I, after: 1, caption: "The outer front corner counts."}
  - {label: II, after: 2, caption: "The same wheel, and too long a step after it."}
