format: 2
title: A group in a zone
description: A is in X's zone, so the group that it belongs to is held too.
units: paces
groups:
  line: {side: own, type: Ax(O), at: [0, 0], ranks: [[A, B]]}
elements:
  X: {side: enemy, type: Cv(O), opposite: A, gap: 35}
moves:
  - {group: line, what_if: true, path: [forward: 35], expect: {each: {A: {applied: [zone.threat]}}}}
  - {group: line, path: [wheel: {right: 20}], expect: {rule: zone.threat}}
figures:
  - {label: I, after: 1, caption: "The group goes straight at X."}
  - {label: II, after: 2, caption: "It may not wheel away."}
