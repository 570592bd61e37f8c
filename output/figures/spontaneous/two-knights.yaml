format: 2
title: In reach and out of reach
description: B can reach the blades, and slides across to do it. A cannot, so it only wheels and goes straight.
units: paces
elements:
  A: {side: own, type: Kn(F), at: [-80, -108]}
  B: {side: own, type: Kn(F), at: [32, -22]}
groups:
  blades: {side: enemy, type: Bd(I), at: [0, 0], ranks: [[X, Y]]}
moves:
  - {element: B, spontaneous: true, expect: {target: X, end: {contact: X, edge: front}}}
  - {element: A, spontaneous: true, expect: {target: Y, distance: 200p}}
figures:
  - {label: I, after: B, caption: "B is too close to wheel into line, so it inclines.", crop: [B, blades], show: []}
  - label: II
    after: A
    caption: A cannot reach, so it wheels until it points at Y, and goes its full move.
    crop: [A, blades]
    show: [{line: [{from: A.front-left, right: 0.5bw}, Y.centre], label: straight at Y's centre}]
