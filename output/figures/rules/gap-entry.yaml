format: 2
title: Gaps under DBM 2.1
rules: dbm-2.1
units: paces
elements:
  X: {side: enemy, type: Sp(O), at: [0, 0]}
  A: {side: own, type: Wb(F), contact: X, edge: left, offset: {back: 65}}
terrain:
  wall: {kind: fortification, line: [[36, 42], [36, 70]]}
moves:
  - {element: A, what_if: true, path: [forward: 45]}
  - {element: A, path: [forward: 65], expect: {verdict: illegal, rule: gap.entry}}
figures:
  - {label: I, after: 1, caption: "A stops short of the gap."}
  - {label: II, after: 2, caption: "It may not enter it, even going straight."}
