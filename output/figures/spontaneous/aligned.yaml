format: 2
title: A group square to the enemy
description: B and D lose 10p, so the front rank cannot end as a line. The second rank forms up behind it.
units: paces
groups:
  warband: {side: own, type: Wb(F), at: [0, 0], ranks: [[A, B, C, D], [E, F, G, H]]}
  blades: {side: enemy, type: Bd(O), opposite: warband, gap: 220p, ranks: [[W, X, Y, Z]]}
moves:
  - {element: A, spontaneous: true, expect: {distance: 150p}}
  - {element: B, spontaneous: true, expect: {distance: 140p, applied: [spontaneous.corner-contact]}}
  - group: [C, D]
    spontaneous: true
    expect: {each: {C: {distance: 150p}, D: {distance: 140p}}}
  - group: [E, F, G, H]
    spontaneous: true
    expect:
      each: {E: {end: {behind: A}}, F: {end: {behind: B}}, G: {end: {behind: C}}, H: {end: {behind: D}}}
figures:
  - {label: I, after: A, caption: "A goes its full move.", show: []}
  - {label: II, after: B, caption: "B would end level with A, so it loses 10p."}
  - {label: III, after: 3, caption: "C goes its full move, and D loses 10p."}
  - {label: IV, after: 4, caption: "The second rank forms up behind.", show: []}
