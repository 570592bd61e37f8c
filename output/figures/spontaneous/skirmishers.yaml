format: 2
title: Skirmishers off to one side
description: The psiloi B would be the closest enemy, but are neither ahead of the warband nor near its flank.
units: paces
elements:
  W: {side: own, type: Wb(F), at: [0, 0]}
  A: {side: enemy, type: Sp(O), at: [88, 22], facing: 240}
  B: {side: enemy, type: Ps(O), at: [-41, 43], facing: 135}
  C: {side: enemy, type: Bd(O), at: [24, 64.2], facing: 200}
moves:
  - {element: W, spontaneous: true, expect: {target: C, applied: [spontaneous.skirmishers]}}
figures:
  - {label: I, after: 0, caption: "B does not count.", show: [{targets: W}, {skirmishers: W}]}
  - {label: II, after: 1, caption: "W goes for {{W.target}}.", show: []}
