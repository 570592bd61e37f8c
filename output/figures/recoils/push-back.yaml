format: 2
title: A recoil and a follow-up
description: X loses a combat and pushes back Y. A follows up.
units: paces
elements:
  X: {side: enemy, type: Ax(O), at: [0, 0]}
  Y: {side: enemy, type: Ax(O), behind: X, offset: {back: 8, left: 22}}
  A: {side: own, type: Kn(O), contact: X}
moves:
  - {element: X, outcome: recoil, expect: {distance: 20, others: {Y: {at: [22, 40], facing: down}}}}
  - {element: A, outcome: follow-up, expect: {distance: 20, end: {contact: X}}}
figures:
  - {label: I, after: 0, caption: "X has lost to A. Y stands a little behind it."}
  - {label: II, after: 1, caption: "X goes back {{X.distance}}, and pushes Y for the last part of it."}
  - {label: III, after: 2, caption: "A follows up, and meets X again after {{A.distance}}."}
