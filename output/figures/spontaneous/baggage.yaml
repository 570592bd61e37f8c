format: 2
title: Baggage or enemy
description: An enemy stands near A's route to the camp. B's route is clear.
units: paces
elements:
  A: {side: own, type: Wb(O), at: [0, 0]}
  B: {side: own, type: Wb(O), right_of: A}
  Carts: {side: enemy, type: Bg, opposite: A, gap: 120p}
  Tents: {side: enemy, type: Bg, left_of: Carts}
  X: {side: enemy, type: Ax(O), at: [-84, 58], facing: 125}
moves:
  - group: [A, B]
    spontaneous: true
    order: [B, A]
    expect: {each: {A: {target: X, applied: [spontaneous.baggage]}, B: {target: Tents}}}
figures:
  - {label: I, after: 0, caption: "X is within 200p of A's route.", show: [{baggage: A}]}
  - {label: II, after: 0, caption: "No enemy is within 200p of B's route.", show: [{baggage: B}]}
  - {label: III, after: 1, caption: "A goes for {{A.target}}, and B for the baggage.", show: []}
