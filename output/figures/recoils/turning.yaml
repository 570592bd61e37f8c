format: 2
title: Taken in the flank
description: X turns to face A and recoils. The second time its neighbour is in the way.
units: paces
groups:
  line: {side: enemy, type: Bw(O), at: [0, 0], ranks: [[X, Y]]}
elements:
  A: {side: own, type: Cv(O), contact: X, edge: left, offset: {back: 50}}
moves:
  - {element: A, to: {contact: X, edge: left}, expect: legal}
  - {element: X, outcome: turn-to-face, expect: {end: {contact: A}}}
  - {element: X, outcome: recoil, expect: {distance: 20}}
  - next: bound
  - {element: A, to: {contact: X}, expect: legal}
  - {element: X, outcome: recoil, expect: {rule: outcome.recoil, stopped_by: [Y]}}
  - {element: X, outcome: destroyed, expect: {applied: [outcome.destroyed]}}
figures:
  - {label: I, after: 1, show: [], caption: "A charges X's flank."}
  - {label: II, after: 2, caption: "X turns to face it."}
  - {label: III, after: 3, caption: "X loses, and has just the room to recoil."}
  - {label: IV, after: 6, caption: "In a later bound A attacks again. This time Y is in the way."}
  - {label: V, after: 7, caption: "The scene says that X is destroyed."}
