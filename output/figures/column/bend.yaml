format: 2
title: A column takes a bend
description: The head wheels right, and the rest come round after it over two bounds.
units: paces
groups:
  column: {side: own, type: Cv(O), at: [0, 0], ranks: [[A], [B], [C]]}
moves:
  - {group: column, path: [forward: 15, wheel: {right: 60}, forward: 45], expect: {applied: [group.column], distance: 100}}
  - next: bound
  - {group: column, path: [forward: 100], expect: {others: {C: {behind: B}}}}
figures:
  - {label: I, after: 1, caption: "A goes ahead, wheels 60° and goes on: {{A.distance}} in all. The column ends bent."}
  - {label: II, after: 3, caption: "Next bound it moves as a group again, and the tail comes round."}
