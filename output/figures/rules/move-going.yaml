format: 2
title: Going
description: The moves in rough going and on the road are this scene's own figures, not the game's.
units: paces
elements:
  A: {side: own, type: Cv(O), at: [0, 0], allowance: {good: 200p, rough: 100p, road: 250p}}
  B: {side: own, type: Cv(O), at: [300, 0], allowance: {good: 200p, rough: 100p, road: 250p}}
terrain:
  scrub: {kind: rough, look: brush, outline: [[-30, 15], [60, 8], [70, 45], [-35, 42]]}
  heath: {kind: rough, look: brush, outline: [[270, 15], [360, 8], [370, 45], [265, 42]]}
  road: {kind: road, look: road, line: [[300, -45], [300, 140]]}
moves:
  - {element: A, what_if: true, path: [forward: 50], expect: {applied: [move.going]}}
  - {element: A, path: [forward: 80], expect: {rule: move.going}}
  - {element: B, path: [forward: 120], expect: {applied: [move.going]}}
figures:
  - {label: I, after: 1, crop: [A, scrub], caption: "This scene gives A {{A.allowance}} in rough going."}
  - {label: II, after: 2, crop: [A, scrub], caption: "That holds for the whole move, though A ends in the open."}
  - {label: III, after: 3, crop: [B, heath], caption: "On the road this scene gives B {{B.allowance}}."}
