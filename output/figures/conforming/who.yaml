format: 2
title: Who has to conform
description: The same charge on a lone element, on a group of spears, on as many skirmishers and on a war wagon.
units: paces
groups:
  first: {side: own, type: Bd(O), at: [0, 0], ranks: [[A, B]]}
  second: {side: own, type: Bd(O), at: [300, 0], ranks: [[C, D, E]]}
  spears: {side: enemy, type: Sp(O), at: [365, 45], ranks: [[S, T]]}
  third: {side: own, type: Bd(O), at: [600, 0], ranks: [[F, G]]}
  psiloi: {side: enemy, type: Ps(O), at: [655, 45], ranks: [[P, Q]]}
  fourth: {side: own, type: Bd(O), at: [900, 0], ranks: [[H, J]]}
elements:
  X: {side: enemy, type: Sp(O), at: [28, 45]}
  W: {side: enemy, type: WWg(O), at: [928, 45]}
moves:
  - {group: first, path: [forward: 45], expect: {applied: [contact.conform], others: {X: {contact: B}}}}
  - {group: second, path: [forward: 45], expect: {rule: move.contact}}
  - {group: third, path: [forward: 45], expect: {rule: move.contact}}
  - {group: fourth, path: [forward: 45], expect: {rule: move.contact}}
figures:
  - {label: I, after: 1, crop: [first, X], show: [], caption: "X is alone, so it conforms. B is the more in front of it."}
  - {label: II, after: 2, crop: [second, spears], show: [], caption: "Two spears: a smaller group, but not of skirmishers."}
  - {label: III, after: 3, crop: [third, psiloi], show: [], caption: "Two psiloi: skirmishers, but no fewer than the attackers."}
  - {label: IV, after: 4, crop: [fourth, W], show: [], caption: "A war wagon does not turn."}
