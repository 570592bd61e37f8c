format: 2
title: Riding across a front
description: The zone reaches one base width from X's front edge, and its far edge counts.
units: paces
elements:
  X: {side: enemy, type: Pk(O), at: [0, 0]}
  A: {side: own, type: LH(O), at: [-35, -60], facing: right}
  Y: {side: enemy, type: Pk(O), at: [300, 0]}
  B: {side: own, type: LH(O), at: [265, -65], facing: right}
moves:
  - {element: A, path: [forward: 100], expect: {rule: zone.threat}}
  - {element: B, path: [forward: 100], expect: legal}
figures:
  - {label: I, after: 1, crop: [A, X], show: [{zone: X}], caption: "A's flank runs along the far edge of the zone."}
  - {label: II, after: 2, crop: [B, Y], show: [{zone: Y}], caption: "B passes 10p further out."}
