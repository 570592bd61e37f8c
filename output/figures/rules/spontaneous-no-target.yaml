format: 2
title: No target
units: paces
elements:
  A: {side: own, type: Wb(O), at: [0, 0]}
  X: {side: enemy, type: Bw(O), at: [20, 80]}
moves:
  - {element: A, spontaneous: true, what_if: true, expect: {target: X}}
  - {element: A, spontaneous: true, ignore: [X], expect: {verdict: undecided, rule: spontaneous.no-target}}
figures:
  - {label: I, after: 1, caption: "A advances on X."}
  - {label: II, after: 2, caption: "With X set aside, the rules give it nowhere to go."}
