format: 2
title: A group shifts to line up
description: Two cavalry elements are out of line with the enemy, who is more than a base width away.
units: paces
groups:
  foe: {side: enemy, type: Bw(O), at: [40, 65], ranks: [[Y, X]]}
  horse: {side: own, type: Cv(O), opposite: foe, gap: 65, offset: {left: 16}, ranks: [[A, B]]}
moves:
  - group: horse
    what_if: true
    path: [forward: 40, shift: {right: 16}, forward: 25]
    expect: {applied: [group.shift], distance: 81}
  - {group: horse, path: [shift: {right: 16}, forward: 65], expect: {rule: group.shape}}
figures:
  - {label: I, after: 1, show: [], caption: "The group closes to within a base width, shifts, and goes in."}
  - {label: II, after: 2, show: [], caption: "The same shift, made too far out."}
