format: 2
title: Three knights and two psiloi
description: The psiloi stand aslant, and are the smaller group.
units: paces
groups:
  screen: {side: enemy, type: Ps(O), at: [68, 55], facing: 205, ranks: [[X, Y]]}
  knights: {side: own, type: Kn(O), at: [0, 0], ranks: [[A, B, C]]}
moves:
  - group: knights
    path: [forward: 46.55]
    expect: {applied: [contact.conform], others: {X: {contact: C}}}
figures:
  - {label: I, after: 0, show: [], caption: "X's corner is the nearest thing to the knights."}
  - {label: II, after: 1, show: [], caption: "C's front edge meets it, and X lines up on C. Y stays where it was."}
