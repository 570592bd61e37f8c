format: 2
title: No room to conform
description: X would have to stand in the lake.
units: paces
groups:
  line: {side: own, type: Bd(O), at: [0, 0], ranks: [[A, B]]}
elements:
  X: {side: enemy, type: LH(O), at: [28, 45]}
terrain:
  lake: {kind: impassable, look: water, outline: [[52, 58], [75, 50], [105, 60], [100, 90], [58, 88]]}
moves:
  - {group: line, path: [forward: 45], expect: {rule: move.contact}}
figures:
  - {label: I, after: 1, show: [], caption: "X cannot line up on B, so the group may not end here."}
