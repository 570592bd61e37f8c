format: 2
title: One lined up serves for its group
description: A is lined up on X, so C may end against Y out of line.
units: paces
groups:
  line: {side: own, type: Bd(O), at: [0, 0], ranks: [[A, B, C]]}
  spears: {side: enemy, type: Sp(O), at: [135, 45], ranks: [[Z, Y]]}
elements:
  X: {side: enemy, type: Sp(O), opposite: A, gap: 45}
moves:
  - {group: line, what_if: true, path: [forward: 45], expect: {each: {A: {end: {contact: X}}}}}
  - {group: [B, C], path: [forward: 45], expect: {rule: move.contact}}
figures:
  - {label: I, after: 1, show: [], caption: "A lines up on X, and that covers C."}
  - {label: II, after: 2, show: [], caption: "Without A, nobody in the group is lined up."}
