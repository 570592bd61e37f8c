format: 2
title: Moving as a group
units: paces
groups:
  line: {side: own, type: Ax(O), at: [0, 0], ranks: [[A, B]]}
moves:
  - {group: line, what_if: true, path: [forward: 30, wheel: {left: 30}], expect: {applied: [group.shape]}}
  - {group: line, path: [incline: {forward: 45, left: 15}], expect: {verdict: illegal, rule: group.shape}}
figures:
  - {label: I, after: 1, caption: "The group wheels on its outer corner."}
  - {label: II, after: 2, caption: "It may not go sideways."}
