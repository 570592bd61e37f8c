format: 2
title: Contracting into a column
units: paces
groups:
  line: {side: own, type: Ax(O), at: [0, 0], ranks: [[A, B, C]]}
moves:
  - {group: line, contract: B, path: [forward: 70], expect: {each: {A: {end: {behind: B}}, C: {end: {behind: A}}}}}
figures:
  - {label: I, after: 1, caption: "B leads, and the others fall in behind it."}
