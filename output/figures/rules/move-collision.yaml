format: 2
title: The swing of a rear corner
units: paces
elements:
  A: {side: own, type: Kn(O), at: [0, 0]}
  B: {side: own, type: Kn(O), right_of: A}
moves:
  - {element: A, what_if: true, path: [forward: 30, wheel: {left: 60}]}
  - {element: A, path: [wheel: {left: 60}, forward: 30], expect: {verdict: illegal, rule: move.collision}}
figures:
  - {label: I, after: 1, caption: "A clears B before it wheels."}
  - {label: II, after: 2, caption: "Wheeling at once swings its rear corner into B."}
