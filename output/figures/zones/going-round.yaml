format: 2
title: Going round a zone
description: A crosses from one side of X to the other.
units: paces
elements:
  X: {side: enemy, type: Bd(O), at: [0, 0]}
  A: {side: own, type: LH(O), at: [-44, -28]}
moves:
  - {element: A, path: [shift: {right: 88}], expect: {rule: zone.threat}}
  - {element: A, path: [back: 16, shift: {right: 88}, forward: 16], expect: legal}
figures:
  - {label: I, after: 1, caption: "The short way lies through the zone."}
  - {label: II, after: 2, show: [{zone: X}], caption: "The way round takes {{A.distance}} of {{A.allowance}}."}
