title: "Most keys: <&>"
scale: 15mm
measure: imperial
x-foot: &foot {side: own, type: Sp}
terrain:
  lake: {kind: impassable, outline: [[150, 0], [230, 0], [190, 20], [210, 50]]}
  wall: {kind: fortification, line: [[-150, 40], [-70, 40]]}
  wood: {kind: scenery, outline: [[0, 200], [50, 200], [20, 260]], blocks_sight: true}
groups:
  host: {side: own, type: Wb(F), at: [0, 0], facing: 10, ranks: [[A, B], [C]]}
  foe: {side: enemy, type: Bd, opposite: host, gap: 120p, ranks: [[X, Y]]}
elements:
  S: {<<: *foot, left_of: A, offset: {left: 30, back: 1cm}, rotate: -5, label: Légion}
  P: {side: enemy, type: Ps, behind: X, depth: 25, allowance: 2in, passes_through: [X]}
  G: {side: enemy, type: Bg, at: [0, 300], hidden: false}
moves:
  - {element: S, what_if: true, path: [forward: 5, wheel: {left: 10}, pivot: {right: 5, about: centre}, turn: 180]}
  - {element: S, to: {at: [-60, 30], facing: left}, rules: dbm-2.1, caption: "{{S.distance}}"}
  - {group: host, spontaneous: true, order: [B, A, C], expect: {each: {A: {target: Y}}}}
  - {group: [X, Y], contract: X, path: [forward: 10]}
figures:
  - {label: I, after: 0, show: [{targets: A}, {baggage: A}, {skirmishers: A}, {intent: A}, {note: Deep, on: lake}]}
  - {after: A, caption: "A goes for {{A.target}}.", show: [gaps, {measure: [A.front-left, wall]}]}
