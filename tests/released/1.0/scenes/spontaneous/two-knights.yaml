title: In reach and out of reach
description: B can reach the blades, and shifts to do it. A cannot, so it only wheels and goes straight.
elements:
  A: {side: own, type: Kn(F), at: [-95, -115]}
  B: {side: own, type: Kn(F), at: [32, -22]}
groups:
  blades: {side: enemy, type: Bd(I), at: [0, 0], ranks: [[X, Y]]}
moves:
  - {element: B, spontaneous: true, expect: {target: X, end: {contact: X, edge: front}}}
  - {element: A, spontaneous: true, expect: {target: Y, distance: 100}}
figures:
  - {label: I, after: 0, caption: "Both knights must advance on the blades.", show: []}
  - {label: II, after: B, caption: "B is too close to wheel into line, so it inclines.", show: []}
  - {label: III, after: A, caption: "A cannot reach, so it wheels and goes its full move.", show: []}
