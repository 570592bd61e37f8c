format: 2
title: Squaring up
description: A stands slightly askew, with one friend beside its place and another close behind it.
units: paces
groups:
  spears: {side: enemy, type: Sp(O), at: [40, 30], ranks: [[Y, X]]}
elements:
  B: {side: own, type: Wb(F), contact: Y}
  A: {side: own, type: Wb(F), at: [-5, 8], facing: 352}
  C: {side: own, type: Wb(F), behind: A}
moves:
  - {element: A, to: {contact: X}, expect: {applied: [move.square-up]}}
  - {element: C, to: {behind: A}, expect: legal}
figures:
  - {label: I, after: 0, show: [], caption: "A and C are a little out of true."}
  - {label: II, after: 2, show: [], caption: "A is put in its place against X, and C behind it."}
