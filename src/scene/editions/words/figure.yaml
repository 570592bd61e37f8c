# Under a picture.
figure.title: "{title}, figure {label}"
figure.verdict: "{names} – {verdict}"
figure.reference: ({rule})
figure.page: page {page}
figure.named: "{name}: {words}"
figure.likewise: "{reason} Likewise {names}."
figure.against: "{name} (going for {other})"
figure.others.one: one other
figure.others.many: "{count} others"
figure.more-verdicts.one: and one more kind of verdict
figure.more-verdicts.many: and {count} more kinds of verdict
figure.more-moves.one: There is one more move.
figure.more-moves.many: There are {count} more moves.
figure.scale.paces: "{number} paces"
figure.scale.figures: "{scale} scale"
figure.reduced: 1:{number}, not true size
figure.failed: "FAILED ITS CHECK: a verdict is not what this scene expects."

# For a panel that has no caption of its own.
figure.caption.before: The position before.
figure.caption.stays: "{name} stays where it is."
figure.caption.turns: "{name} turns where it stands."
figure.caption.moves: "{name} moves {length}."
figure.caption.advances: "{name} advances on {other}."
figure.caption.contact: "{name} moves into contact with {other}."
figure.caption.could: "{name} could move like this."
figure.caption.could-contact: "{name} could move into contact with {other}."
figure.caption.tries: "{name} tries to move like this."
figure.caption.tries-contact: "{name} tries to reach {other}."
figure.caption.in-turn: Each moves in turn.
figure.caption.group: The group moves as one.
figure.caption.group-tries: The group tries to move as one.
figure.caption.column: The group forms a column behind {name}.
figure.caption.expands: The column spreads out.
figure.caption.next-bound: The next bound begins.
figure.caption.recoil: "{name} recoils."
figure.caption.recoil-fails: "{name} cannot recoil."
figure.caption.follow-up: "{name} follows up."
figure.caption.follow-up-fails: "{name} cannot follow up."
figure.caption.turn-to-face: "{name} turns to face."
figure.caption.turn-to-face-fails: "{name} cannot turn to face."
figure.caption.destroyed: "{name} is destroyed."
figure.caption.destroyed-fails: "{name} is not destroyed."

# The numbered stages of a move that doubles back.
figure.stage.ahead: forward
figure.stage.back: back
figure.stage.left: shift left
figure.stage.right: shift right
figure.stage.pivot: pivot
figure.stage.pivot-back: pivot back
figure.stage.turn: turn about
figure.stage.aslant: slide

# On the table.
figure.bound: Bound {number}
figure.bounds: Bounds {first} to {last}
figure.effect.pushed: "{name} is pushed back"
figure.effect.conformed: "{name} lines up"
figure.effect.destroyed: "{name} is destroyed"
figure.options.edge: "{name}'s {edge}"
figure.options.none: "{name} can reach no enemy"
figure.hidden: "{name} is hidden"
figure.intent: "{name} means to end here"
figure.proper-end: "{name} should end here"
figure.range: within {length}
figure.in-paces: "{paces} ({length})"
figure.reduction: "{length} less"
figure.ignored: "{name}: {length}, ignored"
figure.baggage.none: no enemy baggage
figure.baggage.clear: "route to the baggage: clear"
figure.baggage.blocked: "route to the baggage: blocked"
figure.baggage.screened: baggage out of sight behind {name}
figure.baggage.hidden: baggage hidden
figure.baggage.blocker: "{name} blocks the route"
figure.skirmishers.ahead: directly ahead
figure.skirmishers.near: "within a base width\nof flank or rear"
figure.terrain.impassable: impassable
figure.terrain.fortification: fortification
figure.terrain.scenery: scenery
figure.terrain.rough: rough going
figure.terrain.difficult: difficult going
figure.terrain.road: road
figure.terrain.blocks-sight: blocks sight

# For a reader who cannot see the picture.
figure.describe.panel: Figure {label}. {words}
figure.describe.base: "{name}, {side} {type}, is at ({x}, {y}) facing {facing}."
figure.describe.attempt: "{name}, {side} {type}, would be at ({x}, {y}) facing {facing}."
figure.describe.destroyed: "{name}, {side} {type}, is destroyed at ({x}, {y})."
figure.describe.more.one: There is one more element.
figure.describe.more.many: There are {count} more elements.
figure.describe.terrain: "Terrain: {name}, {kind}."
figure.describe.empty: An empty table.
figure.side.own: own
figure.side.enemy: enemy
figure.facing.up: up
figure.facing.right: right
figure.facing.down: down
figure.facing.left: left
