title: A group at an angle
description: Each warband points itself at the enemy in turn, so the two ranks end staggered.
units: paces
groups:
  warband: {side: own, type: Wb(F), at: [0, 0], facing: 20, ranks: [[A, B, C], [D, E, F]]}
  blades: {side: enemy, type: Bd(O), at: [92, 110], ranks: [[X, Y, Z]]}
moves:
  - {group: [C, B, A], spontaneous: true}
  - {group: [F, E, D], spontaneous: true}
figures:
  - {label: I, after: 0, caption: "The warband starts at an angle to the blades.", show: []}
  - {label: II, after: 1, caption: "The front rank advances, one element at a time.", show: []}
  - {label: III, after: 2, caption: "The second rank follows, and no two end corner to corner.", show: []}
