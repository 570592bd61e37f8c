format: 2
title: Nearer is not closer
description: Y is nearer to A than X is, but X is the closer by the rule's measure.
units: paces
elements:
  A: {side: own, type: Wb(F), at: [0, 0]}
  X: {side: enemy, type: Bd(O), at: [12, 62.1]}
  Y: {side: enemy, type: Bd(O), at: [-62, 24]}
moves:
  - {element: A, spontaneous: true, expect: {target: X, end: {contact: X, edge: front}}}
figures:
  - {label: I, after: 0, caption: "Y is nearer, but X measures less.", show: [{targets: A}]}
  - {label: II, after: 1, caption: "A goes for {{A.target}}.", show: []}
