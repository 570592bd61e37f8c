format: 2
title: Four chariots, measured in millimetres
description: Cavalry on bases 40 mm deep form a line from a column.
measure: metric
units: mm
groups:
  column: {side: own, type: Cv(O), depth: 40, at: [0, 0], ranks: [[A], [B], [C], [D]]}
moves:
  - {group: column, expand: [[B, C, A, D]], expect: {rule: move.distance}}
figures:
  - {label: I, after: 1, caption: "With 25 mm to 50p, D has {{D.allowance}} and needs {{D.distance}}."}
