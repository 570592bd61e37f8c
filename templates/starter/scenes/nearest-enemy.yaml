# yaml-language-server: $schema=../scene.schema.json
format: 2
title: The nearest enemy
# "at" is the middle of a base's front edge, in mm: to the right, and then up the page.
elements:
  A: {side: own, type: Wb(O), at: [0, 0]}
  X: {side: enemy, type: Bd(O), at: [-10, 85]}
  Y: {side: enemy, type: Sp(O), at: [62, 45]}
moves:
  # The build fails if the engine does not find what "expect" says.
  - {element: A, spontaneous: true, expect: {target: X}}
figures:
  - {label: I, after: 0, caption: "Y has the nearest corner, but X is the closer enemy.", show: [{targets: A}]}
  - {label: II, after: 1, caption: "A goes for {{A.target}}.", show: []}
