format: 2
title: What stops a recoil
description: An enemy, a friend who faces another way, an elephant and impassable ground.
units: paces
elements:
  A: {side: own, type: Cv(O), at: [0, 0]}
  W: {side: enemy, type: Sp(O), contact: A}
  V: {side: enemy, type: Ax(O), behind: A, offset: {back: 20, right: 28}}
  B: {side: own, type: Cv(O), at: [300, 0]}
  X: {side: enemy, type: Sp(O), contact: B}
  E: {side: own, type: Ax(O), behind: B, offset: {back: 24, right: 28}, rotate: 20}
  C: {side: own, type: Cv(O), at: [600, 0]}
  Y: {side: enemy, type: Sp(O), contact: C}
  F: {side: own, type: El(O), behind: C, offset: {back: 20, right: 28}}
  D: {side: own, type: Cv(O), at: [900, 0]}
  Z: {side: enemy, type: Sp(O), contact: D}
terrain:
  lake: {kind: impassable, look: water, outline: [[895, -66], [915, -50], [950, -54], [955, -90], [900, -92]]}
moves:
  - {element: A, outcome: recoil, expect: {rule: outcome.recoil, stopped_by: [V]}}
  - {element: B, outcome: recoil, expect: {rule: outcome.recoil, stopped_by: [E]}}
  - {element: C, outcome: recoil, expect: {rule: outcome.recoil, stopped_by: [F]}}
  - {element: D, outcome: recoil, expect: {rule: outcome.recoil, stopped_by: [lake]}}
figures:
  - {label: I, after: 1, crop: [A, W, V], caption: "An enemy."}
  - {label: II, after: 2, crop: [B, X, E], caption: "A friend who faces another way."}
  - {label: III, after: 3, crop: [C, Y, F], caption: "An elephant, though it faces the same way."}
  - {label: IV, after: 4, crop: [D, Z, lake], caption: "Impassable ground."}
