format: 2
title: A corner is not enough
description: Straight ahead, only the group's front corner touches. After a wheel its front edge does.
units: paces
groups:
  screen: {side: enemy, type: Ps(O), at: [100, 50], facing: 190, ranks: [[X, Y]]}
  knights: {side: own, type: Kn(O), at: [0, 0], ranks: [[A, B, C]]}
moves:
  - {group: knights, path: [forward: 50], expect: {rule: move.contact}}
  - {group: knights, path: [wheel: {right: 14}, forward: 44.33], expect: {others: {Y: {contact: B}}}}
figures:
  - {label: I, after: 1, show: [], caption: "C's front corner meets X's edge."}
  - {label: II, after: 2, show: [], caption: "After a wheel, a front edge makes the contact."}
