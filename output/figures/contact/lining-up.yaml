format: 2
title: Four ways to line up
description: Front, flank and rear contact, and an overlap.
units: paces
elements:
  X: {side: enemy, type: Bd(O), at: [0, 0]}
  A: {side: own, type: Ax(O), contact: X, offset: {back: 45, left: 10}}
  B: {side: own, type: Ax(O), contact: X, edge: right, offset: {back: 40, left: 10}}
  C: {side: own, type: Ax(O), contact: X, edge: rear, offset: {back: 35, left: 10}}
  D: {side: own, type: Ax(O), overlap: X, edge: left, offset: {back: 45, right: 10}}
moves:
  - {element: A, to: {contact: X}, expect: {applied: [move.contact]}}
  - {element: B, to: {contact: X, edge: right}, expect: {applied: [move.contact]}}
  - {element: C, to: {contact: X, edge: rear}, expect: {applied: [move.contact]}}
  - {element: D, to: {overlap: X, edge: left}, expect: legal}
figures:
  - {label: I, after: 4, show: [], caption: "A takes the front, B a flank and C the rear. D only overlaps."}
