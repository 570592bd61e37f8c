format: 2
elements:
  X: {side: enemy, type: Sp(O), at: [0, 130]}
  Y: {side: enemy, type: Ps(O), behind: X}
groups:
  file: {side: own, type: Wb(F), at: [0, 0], ranks: [[A], [B], [C]]}
moves:
  - {group: file, what_if: true, expand: left}
  - {group: file, expand: [[B, A], [_, C]]}
  - next: bound
  - {element: A, path: [forward: 130], ruling: {verdict: legal, because: It marches.}}
  - {element: X, outcome: recoil}
  - {element: Y, outcome: destroyed}
