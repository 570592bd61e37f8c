format: 2
title: One move a bound
units: paces
elements:
  A: {side: own, type: Cv(O), at: [0, 0], facing: right}
moves:
  - {element: A, path: [forward: 45]}
  - {element: A, path: [forward: 45], expect: {verdict: illegal, rule: move.once}}
figures:
  - {label: I, after: 1, caption: "A moves."}
  - {label: II, after: 2, caption: "It has move to spare, but may not move again."}
