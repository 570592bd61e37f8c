format: 2
title: The umpire has the last word
units: paces
elements:
  X: {side: enemy, type: Bd(O), at: [0, 0]}
  A: {side: own, type: Cv(O), at: [-30, -50], facing: right}
moves:
  - element: A
    what_if: true
    path: [forward: 90]
    waive: [zone.threat]
    expect: legal
  - element: A
    path: [back: 40]
    ruling: {verdict: illegal, because: Its general has no PIP left.}
    expect: illegal
figures:
  - {label: I, after: 1, show: [{zone: X}], caption: "With threat zones waived, A may cross X's front."}
  - {label: II, after: 2, caption: "The move fits, but the solver does not count PIPs."}
