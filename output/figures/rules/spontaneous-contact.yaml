format: 2
title: Shifting only into contact
units: paces
elements:
  A: {side: own, type: Wb(O), at: [-45, -45]}
  X: {side: enemy, type: Sp(O), at: [0, 30]}
  B: {side: own, type: Wb(O), at: [32, 10]}
moves:
  - {element: B, spontaneous: true, what_if: true, expect: {end: {contact: X, edge: front}}}
  - element: A
    spontaneous: true
    path: [incline: {forward: 42, right: 26}]
    expect: {verdict: illegal, rule: spontaneous.contact}
figures:
  - {label: I, after: 1, caption: "B inclines, because that brings it into contact."}
  - {label: II, after: 2, caption: "A cannot reach, so it may not incline."}
