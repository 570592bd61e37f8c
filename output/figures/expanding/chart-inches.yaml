format: 2
title: The widest front, measured in inches
description: A column for each base depth and move. The page's chart quotes how wide each ends.
measure: imperial
units: paces
x-depths:
  - &d15 {side: own, type: Bd(O), depth: 15}
  - &d20 {side: own, type: Ax(O), depth: 20}
  - &d30 {side: own, type: Cv(O), depth: 30}
  - &d40 {side: own, type: Cv(O), depth: 40}
groups:
  A: {<<: *d15, allowance: 100p, at: [0, 0], ranks: [[A1], [A2], [A3], [A4], [A5], [A6], [A7], [A8]]}
  B: {<<: *d15, allowance: 150p, at: [500, 0], ranks: [[B1], [B2], [B3], [B4], [B5], [B6], [B7], [B8]]}
  C: {<<: *d15, allowance: 200p, at: [1000, 0], ranks: [[C1], [C2], [C3], [C4], [C5], [C6], [C7], [C8]]}
  D: {<<: *d15, allowance: 250p, at: [1500, 0], ranks: [[D1], [D2], [D3], [D4], [D5], [D6], [D7], [D8]]}
  E: {<<: *d20, allowance: 100p, at: [0, 500], ranks: [[E1], [E2], [E3], [E4], [E5], [E6], [E7], [E8]]}
  F: {<<: *d20, allowance: 150p, at: [500, 500], ranks: [[F1], [F2], [F3], [F4], [F5], [F6], [F7], [F8]]}
  G: {<<: *d20, allowance: 200p, at: [1000, 500], ranks: [[G1], [G2], [G3], [G4], [G5], [G6], [G7], [G8]]}
  H: {<<: *d20, allowance: 250p, at: [1500, 500], ranks: [[H1], [H2], [H3], [H4], [H5], [H6], [H7], [H8]]}
  J: {<<: *d30, type: Hd(O), allowance: 100p, at: [0, 1000], ranks: [[J1], [J2], [J3], [J4], [J5], [J6]]}
  K: {<<: *d30, allowance: 150p, at: [500, 1000], ranks: [[K1], [K2], [K3], [K4], [K5], [K6]]}
  L: {<<: *d30, allowance: 200p, at: [1000, 1000], ranks: [[L1], [L2], [L3], [L4], [L5], [L6]]}
  M: {<<: *d30, allowance: 250p, at: [1500, 1000], ranks: [[M1], [M2], [M3], [M4], [M5], [M6]]}
  N: {<<: *d40, allowance: 100p, at: [0, 1500], ranks: [[N1], [N2], [N3], [N4], [N5], [N6]]}
  P: {<<: *d40, allowance: 150p, at: [500, 1500], ranks: [[P1], [P2], [P3], [P4], [P5], [P6]]}
  Q: {<<: *d40, allowance: 200p, at: [1000, 1500], ranks: [[Q1], [Q2], [Q3], [Q4], [Q5], [Q6]]}
  R: {<<: *d40, allowance: 250p, at: [1500, 1500], ranks: [[R1], [R2], [R3], [R4], [R5], [R6]]}
moves:
  # The one that is drawn goes first. Each `expect` names the first element that cannot come up.
  - {group: J, expand: widest, expect: {others: {J4: {behind: J1}}}}
  - {group: A, expand: widest, expect: {others: {A4: {behind: A1}}}}
  - {group: B, expand: widest, expect: {others: {B6: {behind: B1}}}}
  - {group: C, expand: widest, expect: {others: {C8: {behind: C1}}}}
  - {group: D, expand: widest, expect: {others: {D8: {behind: D1}}}}
  - {group: E, expand: widest, expect: {others: {E4: {behind: E1}}}}
  - {group: F, expand: widest, expect: {others: {F6: {behind: F1}}}}
  - {group: G, expand: widest, expect: {others: {G8: {behind: G1}}}}
  - {group: H, expand: widest, expect: {others: {H8: {behind: H1}}}}
  - {group: K, expand: widest, expect: {others: {K5: {behind: K1}}}}
  - {group: L, expand: widest, expect: {others: {L6: {behind: L1}}}}
  - {group: M, expand: widest, expect: {others: {M6: {behind: M1}}}}
  - {group: N, expand: widest, expect: {others: {N3: {behind: N1}}}}
  - {group: P, expand: widest, expect: {others: {P4: {behind: P1}}}}
  - {group: Q, expand: widest, expect: {others: {Q5: {behind: Q1}}}}
  - {group: R, expand: widest, expect: {others: {R5: {behind: R1}}}}
figures:
  - {label: I, after: 1, crop: [J], caption: "Bases 30 mm deep, with a move of 100p, form a front of {{J1.frontage}}."}
