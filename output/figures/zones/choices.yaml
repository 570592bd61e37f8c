format: 2
title: Caught in a zone
description: A starts 70p before X, with one front corner in the zone.
units: paces
elements:
  X: {side: enemy, type: Bd(O), at: [0, 35]}
  A: {side: own, type: Ax(O), at: [-22, 0]}
moves:
  - {element: A, what_if: true, path: [back: 45], expect: {applied: [zone.threat]}}
  - {element: A, what_if: true, path: [forward: 25], expect: {applied: [zone.threat]}}
  - {element: A, what_if: true, to: {opposite: X, gap: 10}, expect: {applied: [zone.threat]}}
  - {element: A, to: {offset: {left: 45}}, expect: {rule: zone.threat}}
figures:
  - {label: I, after: 1, caption: "Straight back."}
  - {label: II, after: 2, caption: "Straight at X."}
  - {label: III, after: 3, caption: "Into line with X. It could go on into contact."}
  - {label: IV, after: 4, caption: "It may not slip away to the side."}
