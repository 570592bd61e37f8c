format: 2
units: paces
columns: 2
elements:
  A: {side: own, type: Kn(F), at: [0, 0], general: true, colour: "#c00"}
  X: {side: enemy, type: Bd(O), at: [10, 90], colour: green}
terrain:
  copse: {kind: scenery, look: wood, outline: [[60, 0], [110, 10], [90, 60]]}
moves:
  - {element: A, path: [forward: 30]}
figures:
  - after: 1
    legend: verdict
    crop: [A, X]
    show:
      - {arrow: [A.front-left, [30, 50], {from: X.centre, forward: 40, right: 1bw}], label: on, colour: "#c0141c"}
      - {line: [A.rear-right, X.front-left]}
      - {area: [[0, 0], X.front-right, A.centre], colour: blue}
      - {text: words, at: A.centre}
      - {highlight: A}
      - {extend: X.left}
      - {zone: X}
      - {range: 200p, from: A}
