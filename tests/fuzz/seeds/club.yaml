extends: dbm-2.1
scales: {15mm: {base_width: 4cm, fifty_paces: [25, 1in]}}
grades: {bonus: {Z: 10p}}
troops:
  Wb: {move: 120p, depth_by_grade: {Z: {15mm: 18}}, verified: [move]}
  Ch: {name: chariots, depth: [40, 80], move: 200p, passes_through: all}
rules: {gap.entry: {ruling: Ask the umpire.}}
