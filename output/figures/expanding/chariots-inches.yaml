format: 2
title: Four chariots, measured in inches
description: Cavalry on bases 40 mm deep form a line from a column.
measure: imperial
units: mm
groups:
  column: {side: own, type: Cv(O), depth: 40, at: [0, 0], ranks: [[A], [B], [C], [D]]}
moves:
  - {group: column, expand: [[B, C, A, D]], expect: {others: {D: {right_of: A}}}}
figures:
  - {label: I, after: 1, caption: "With an inch to 50p, D has {{D.allowance}} for the same {{D.distance}}."}
