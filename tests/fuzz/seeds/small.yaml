elements:
  X: {side: enemy, type: Sp, at: [0, 60]}
  Y: {side: own, type: Ax, overlap: X, edge: left}
  A: {side: own, type: Kn(F), at: [15, 0]}
moves:
  - {element: A, what_if: true, to: {contact: X, edge: right}}
  - {element: A, spontaneous: true, path: [shift: {left: 15}, direct: {contact: X}]}
  - {element: Y, path: [incline: {back: 9, right: 3}]}
