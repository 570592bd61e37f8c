format: 2
title: A path and its stated end
units: paces
elements:
  X: {side: enemy, type: Sp(O), at: [0, 55]}
  A: {side: own, type: Ax(O), at: [40, 0]}
moves:
  - {element: A, what_if: true, path: [forward: 55], to: {overlap: X, edge: left}, expect: {applied: [move.end]}}
  - {element: A, path: [forward: 30], to: {overlap: X, edge: left}, expect: {verdict: illegal, rule: move.end}}
figures:
  - {label: I, after: 1, caption: "The steps end in the stated overlap."}
  - {label: II, after: 2, caption: "These steps end short of it."}
