format: 2
title: An advance
units: paces
groups:
  spears: {side: enemy, type: Sp(O), at: [70, 70], ranks: [[X, Y]]}
elements:
  A: {side: own, type: Wb(O), at: [0, 0]}
moves:
  - {element: A, spontaneous: true}
figures:
  - {label: I, after: 0, caption: "Which is closer?", show: [{targets: A}]}
  - {label: II, after: 1, caption: "A goes {{A.distance}} towards {{A.target}}."}
