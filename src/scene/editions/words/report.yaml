# Verdicts, and the grounds for them. The words for each rule's own breaches are with that rule, in the edition.
report.legal: Legal
report.illegal: "Illegal: {why}"
report.undecided: "Undecided: {why}"
report.unjudged: Not judged
report.unfinished: the search could not finish
report.verdict.legal: legal
report.verdict.illegal: illegal
report.verdict.undecided: undecided
report.verdict.unjudged: unjudged
report.umpire: "Umpire's ruling: {verdict}"
report.umpire.rules: The umpire rules it {verdict}.
report.umpire.page: "The umpire rules it {verdict}, by page {page}."
report.umpire.differs: By its own rules, sponno would find it {verdict}.
report.umpire.none: The move is shown with no verdict.
report.waived: "Waived: {rules}."
report.not-judged: "Not judged: {topics}."

# Where a rule comes from.
report.source.page: "{edition} page {page}"
report.source.published: a published clarification
report.source.ruling: a ruling
report.source.recalled: recalled, not checked
report.citation: "{rule}, {source}"
report.rests-on-memory: "This rests on a rule that is recalled and not checked against the rulebook: {rules}."

# Things.
report.the-terrain: the {name}
report.its-target: its target
report.edge.front: front
report.edge.rear: rear
report.edge.left: left flank
report.edge.right: right flank
report.going.good: good going
report.going.rough: rough going
report.going.difficult: difficult going
report.going.road: road going

# Steps.
report.step.left: left
report.step.right: right
report.step.forward: forward {length}
report.step.back: back {length}
report.step.shift: shift {side} {length}
report.step.slide-forward: "{length} forward and {across} {side}"
report.step.slide-back: "{length} back and {across} {side}"
report.step.incline: incline {slide}
report.step.wheel: wheel {side} {angle}
report.step.turn: turn 180°
report.step.go: go {slide}
report.step.go-turning: go {slide} while turning {side} {angle}
report.step.pivot: pivot {side} {angle} about {point}
report.step.about-middle: the middle of the front edge
report.step.about-centre: the centre
report.step.about-front: the front {side} corner
report.step.about-rear: the rear {side} corner

# Allowances.
report.allowance.scene: set by the scene
report.allowance.edition: "{paces} for {type} in {edition}"
report.allowance.unchecked: "{allowance}, not checked against the rulebook"
report.allowance.going: "{allowance}, in {going}"
report.allowance.extra: "{allowance}, and {extra} more for this kind of move"
report.allowance.slowest: "that of {who}, the slowest: {allowance}"
report.allowance.outcome: the distance that this outcome sets
report.allowance.missing: there is no figure for {type} in {going}

# The choice of a target.
report.ignored.skirmisher: skirmisher, not ahead or near
report.ignored.hidden: hidden
report.ignored.author: left out of account
report.target.ignores: "{who} takes no account of {enemies}."
report.target.baggage: "{who}'s target is the baggage {target}: no known enemy is within {corridor} of the route."
report.target.baggage-hidden: The baggage {baggage} is hidden.
report.target.baggage-screened: The baggage {baggage} is hidden by {terrain}.
report.target.baggage-guarded: "{enemy} is within {corridor} of the route to the baggage."
report.target.skirmishers.one: >-
  The skirmisher {enemies} is ignored: neither directly ahead nor within a base width of a flank or the rear.
report.target.skirmishers.many: >-
  The skirmishers {enemies} are ignored: neither directly ahead nor within a base width of a flank or the rear.
report.target.tie: "{enemies} are equally close, at {length} between the furthest front corners."
report.target.closest: "{target} is closest: {length} between the furthest front corners."
report.target.closer: "{target} is closest: {length} between the furthest front corners, against {other} for {rival}."
report.target.first-listed: The owner may choose; {target} is taken as the first listed.
report.target.chosen: The owner chooses {target}.

# What a move did.
report.move.stays: "{who} stays where it is."
report.move.stays-fighting: "{who} is already in contact, and stays."
report.move.stays-supporting: "{who} supports {friend}, and stays."
report.move.moves: "{who} moves {distance}{contact}{manner}."
report.move.advances: "{who} advances {distance}{contact}."
report.move.contact: " into contact with {enemy}'s {edge}"
report.move.with-group: " with its group"
report.move.in-column: " in column, where only the head is measured"
report.move.contracting: " as the group contracts into a column"
report.move.expanding: " as the column expands"
report.move.deeds: It {deeds}.
report.move.stopped: is stopped by {things}
report.move.aligns: pivots back to face as {friend} does
report.move.goes-round: shifts aside to go round
report.move.squares-on: squares up on {other}
report.move.squares-behind: squares up behind {other}
report.move.comes-level: stops on coming level with {friend}
report.move.held-up: "{friend}, who moves after it, holds it up."
report.move.reduced: It goes {length} less, so as not to end front corner to front corner with a friend.
report.move.crowded: The ground round {who} is too crowded for the search to finish. Write the steps with `path`.
report.outcome.recoil: "{who} recoils {length}."
report.outcome.follow-up: "{who} follows up {length}{contact}."
report.outcome.turn-to-face: "{who} turns to face {enemy}."
report.outcome.destroyed: "{who} is destroyed."
report.effect.pushed: It pushes back {friends}.
report.effect.conformed: "{enemy} conforms, and lines up front to front."
report.effect.pushing-recalled: Who is pushed back, and what stops a recoil, is recalled and not checked.
