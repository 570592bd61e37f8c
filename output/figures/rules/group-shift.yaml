format: 2
title: Shifting to line up
units: paces
groups:
  foe: {side: enemy, type: Sp(O), at: [40, 35], ranks: [[Y, X]]}
  line: {side: own, type: Ax(O), opposite: foe, gap: 35, offset: {right: 15}, ranks: [[A, B]]}
moves:
  - {group: line, what_if: true, path: [shift: {left: 15}, forward: 35], expect: {applied: [group.shift]}}
  - {group: line, path: [shift: {right: 25}, forward: 35], expect: {rule: group.shape}}
figures:
  - {label: I, after: 1, show: [], caption: "The group shifts into line."}
  - {label: II, after: 2, show: [], caption: "The other way is more than half a base width."}
