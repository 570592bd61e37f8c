format: 2
title: A group at an angle
description: The warbands turn towards the enemy one by one, so the two ranks end staggered.
units: paces
groups:
  warband: {side: own, type: Wb(F), at: [0, 0], facing: 20, ranks: [[A, B, C], [D, E, F]]}
  blades: {side: enemy, type: Bd(O), at: [92, 110], ranks: [[X, Y, Z]]}
moves:
  - {group: [A, B, C], spontaneous: true, order: [C, B, A]}
  - {group: [D, E, F], spontaneous: true, order: [F, E, D]}
figures:
  - {label: I, after: 0, caption: "The warband starts at an angle to the blades.", show: []}
  - {label: II, after: 1, caption: "C goes first, then B, then A. Each starts nearer, and ends further on.", show: []}
  - {label: III, after: 2, caption: "The second rank follows, and no two end corner to corner.", show: []}
