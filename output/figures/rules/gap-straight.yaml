format: 2
title: Shifting before a gap
units: paces
elements:
  X: {side: enemy, type: Sp(O), at: [0, 0]}
  A: {side: own, type: Wb(F), contact: X, edge: left, offset: {back: 55, left: 10}}
terrain:
  marsh: {kind: impassable, look: marsh, outline: [[36, 41], [62, 46], [70, 66], [44, 74], [30, 60]]}
moves:
  - {element: A, what_if: true, path: [shift: {right: 10}, forward: 55], expect: {applied: [gap.straight]}}
  - {element: A, path: [forward: 46, shift: {right: 10}, forward: 9], expect: {verdict: illegal, rule: gap.straight}}
figures:
  - {label: I, after: 1, caption: "A lines up first, then goes straight in."}
  - {label: II, after: 2, caption: "Shifting later leaves the line inside the gap."}
