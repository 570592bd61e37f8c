format: 2
title: Nobody passes the head
description: B would end in a rank before A.
units: paces
groups:
  column: {side: own, type: Ax(O), at: [0, 0], ranks: [[A], [B], [C]]}
moves:
  - {group: column, expand: [[_, B], [A, C]], expect: {rule: group.expand}}
figures:
  - {label: I, after: 1, caption: "B has the move to get there, but may not end ahead of A."}
