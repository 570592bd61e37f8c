format: 1
id: dbm-3.0
title: DBM 3.0
note: >-
  Most 15mm depths agree with a published basing guide, and the moves of auxilia and cavalry with published
  clarifications. The other troop figures, and who may pass through whom, have not been checked against the rulebook.

scales:
  15mm: {base_width: 40, fifty_paces: {metric: 25, imperial: 25.4}}
  25mm: {base_width: 60, fifty_paces: {metric: 40, imperial: 40}}

grades: {bonus: {S: 0p, O: 0p, I: 0p, F: 50p, X: 0p}, verified: false}

# Depths are in mm, at 15mm and then at 25mm. Moves are in good going.
# `verified` is false, or lists the only figures that have been checked against a published source.
troops:
  LH: {name: light horse, depth: [30, 40], move: 250p, skirmisher: true, passes_through: [Ps], verified: [depth-15mm]}
  Cv: {name: cavalry, depth: [30, 40], move: 200p, passes_through: [Ps], verified: [depth-15mm, move]}
  Cm: {name: camelry, depth: [30, 40], move: 200p, passes_through: [Ps], verified: [depth-15mm]}
  Exp: {name: expendables, depth: [40, 80], move: 200p, passes_through: [Ps], verified: false}
  Kn: {name: knights, depth: [30, 40], move: 150p, passes_through: [Ps], verified: [depth-15mm]}
  El: {name: elephants, depth: [40, 80], move: 150p, passes_through: [Ps], never_pushed: true, verified: false}
  Ax: {name: auxilia, depth: [20, 30], move: 150p, verified: [depth-15mm, move]}
  Ps: {name: psiloi, depth: [20, 30], move: 150p, skirmisher: true, passes_through: all, verified: [depth-15mm]}
  Bd: {name: blades, depth: [15, 20], depth_by_grade: {F: [20, 30]}, move: 100p, verified: [depth-15mm]}
  Wb: {name: warband, depth: [15, 20], depth_by_grade: {F: [20, 30]}, move: 100p, verified: [depth-15mm]}
  Sp: {name: spears, depth: [15, 20], move: 100p, verified: [depth-15mm]}
  Pk: {name: pikes, depth: [15, 20], move: 100p, verified: [depth-15mm]}
  Bw: {name: bowmen, depth: [20, 30], move: 100p, verified: [depth-15mm]}
  Hd: {name: hordes, depth: [30, 40], move: 100p, verified: false}
  Art: {name: artillery, depth: [40, 80], move: 100p, verified: false}
  WWg: {name: war wagons, depth: [80, 120], move: 100p, never_turns: true, never_pushed: true, verified: false}
  Bg: {name: baggage, depth: [40, 80], move: 0p, baggage: true, never_turns: true, verified: false}

not_judged: [command points, combat, breaking off, whether the troops are impetuous]

rules:
  move.once:
    section: Any move
    title: One move a bound
    summary: No element moves twice in the same bound.
    words:
      broken.verdict: it has already moved
      broken.label: has moved already
      broken.reason: "{who} has already moved in this bound."
  group.shape:
    section: Groups
    title: Moving as a group
    summary: A group sets off touching at edges and corners, all facing alike, and keeps to its slowest member's move.
    ruling: It may advance straight, wheel on an outer front corner, or fall into column behind a head, nearest first.
    words:
      apart.verdict: these are not a group
      apart.label: not a group move
      apart.reason: >-
        {who} is not in edge and corner contact with the rest of the group, facing the same way.
      head-behind.verdict: the head of the column is not in front
      head-behind.label: not a group move
      head-behind.reason: "{who} cannot lead the column, because {other} is directly ahead of it."
      step.verdict: a group goes straight ahead or wheels
      step.label: not a group move
      step.reason: >-
        A group may only go straight ahead, wheel about an outer front corner, or contract into a column.
      step.reason-found: The group cannot get there within its move by going straight ahead and wheeling.
      shift-far-off.verdict: a group may not shift here
      shift-far-off.label: no enemy near enough
      shift-far-off.reason: A group may shift sideways only when an enemy is close ahead, to line up on it.
      shift-too-far.verdict: the group shifts too far
      shift-too-far.label: shifts {amount} too far
      shift-too-far.reason: The group shifts {amount} further than it may to line up.
      shift-not-lined-up.verdict: the shift does not line it up
      shift-not-lined-up.label: shifts, but not into line
      shift-not-lined-up.reason: >-
        A group may shift sideways only if it ends with an element lined up on the enemy ahead.
  group.column:
    section: Groups
    title: Moving in column
    summary: >-
      A group one element wide follows its head, each wheeling where the head did. Only the head is measured, and a bent
      column is still a group.
    ruling: A base wheels when its inner front corner reaches the hinge, and goes on until it touches the one ahead.
    page: 17
  group.expand:
    section: Groups
    title: Expanding from a column
    summary: >-
      The head of a column stands still, and the others come up with 50p more than their move, each measured straight.
      They end in edge and corner contact, none ahead of it.
    ruling: The rest of the column is not in their way. Anything else is.
    source: page
    settings: {extra: 50p}
    words:
      no-column.verdict: these are not a column
      no-column.label: not a column
      no-column.reason: Only a group that is one element wide can expand.
      ahead.verdict: it ends ahead of the head
      ahead.label: ahead of {other}
      ahead.reason: "{who} would end ahead of {other}, the head of the column."
      no-head.verdict: the head has no place
      no-head.label: the head has no place
      no-head.reason: "{who} heads the column and stands still, so it must have a place in the front rank."
      apart.verdict: they do not end as a group
      apart.label: not in the group
      apart.reason: "{who} would not end in edge and corner contact with the rest."
  group.shift:
    section: Groups
    title: Shifting to line up
    summary: >-
      With an enemy within a base width ahead, a group may shift sideways by up to half a base width to line up on it.
    ruling: The shift is paid for, and gaps do not bind it.
    source: recalled
    settings: {range: 1bw, most: 0.5bw}
    words:
      applied.remark: The group shifts to line up on the enemy.
  move.collision:
    section: Any move
    title: Bases in the way
    summary: A base may slide along others, walls and impassable ground, but crosses only friends it can pass through.
    ruling: All the ground swept counts, a swinging rear corner too. No move ends on another base.
    words:
      hits.verdict: it runs into something
      hits.label: hits {other}
      hits.reason: "{who} runs into {other}."
      ends-on.verdict: there is no room to end there
      ends-on.label: ends on top of {other}
      ends-on.reason: "{who} would end overlapping {other}."
      walled-off.verdict: there is no way there
      walled-off.label: no way through
      walled-off.reason: "{who} is blocked by {other}, and no way round was found."
  gap.straight:
    section: Gaps
    title: Straight in a gap
    topic: gaps
    page: 20
    summary: >-
      Once into a gap narrower than a base, an element goes only straight forward or back, and halts at any obstacle.
      A group forming column is exempt.
    ruling: >-
      It is in the gap while any of its base is. A gap that it starts in does not bind it until it has left. No gap is
      measured through a third thing.
    words:
      broken.verdict: it does not go straight in a gap
      broken.label: not straight in the gap
      broken.reason: >-
        {who} leaves its line while in {ground}, where it may only go straight ahead or back.
      broken.reason-found: >-
        {who} would have to leave its line while in {ground}, where it may only go straight ahead or back.
      between.name: the {width} gap between {first} and {second}
      within.name: the {width} gap in {first}
      ground.label: gap {width}
      ground.started: It starts in {ground}, which does not bind it.
      ground.kept: It goes straight while in {ground}.
  gap.entry:
    section: Gaps
    title: Entering a gap
    topic: gaps
    summary: Under DBM 2.1 only, gaps narrower than a base are closed.
    ruling: Inferred from one example that 2.1 forbade and 3.0 allows.
    in_force: false
    words:
      broken.verdict: it enters a gap
      broken.label: enters the gap
      broken.reason: >-
        {who} enters {ground}. Under {edition} no element may enter a gap narrower than a base.
      broken.reason-found: >-
        {who} would have to enter {ground}. Under {edition} no element may enter a gap narrower than a base.
      between.name: the {width} gap between {first} and {second}
      within.name: the {width} gap in {first}
      ground.label: gap {width}
      ground.started: It starts in {ground}, which does not bind it.
  move.going:
    section: Any move
    title: Going
    summary: >-
      The slowest going that any part of the base is ever in sets the whole move. An element or a column whose front
      keeps to a road has the road's.
    ruling: >-
      A front keeps to a road while its edge lies across it. A road with no figure counts as good going. sponno has no
      figures of its own for any of these.
    source: recalled
    topic: slow going
    words:
      too-far.verdict: too far for the going
      too-far.label: "{amount} too far for {going}"
      too-far.reason: "{who} is in {other}, where its whole move is {allowance}, and goes {amount} more."
      too-far.reason-found: >-
        {who} finds no way that keeps out of {other}, where its whole move is {allowance}, and goes {amount} more.
      no-figure.verdict: no figure for {going}
      no-figure.label: no figure for {going}
      no-figure.reason: >-
        {who} is in {other}, and there is no figure for {type} in {going}. Give {who} `{scene_line}`, or an edition
        `{edition_line}`.
      rough.kept: It is in rough going, {first}, and has {allowance} for the whole move.
      difficult.kept: It is in difficult going, {first}, and has {allowance} for the whole move.
      road.kept: Its front keeps to {first}, which gives it {allowance}.
  move.distance:
    section: Any move
    title: Length of a move
    summary: A move may not be longer than the element's allowance.
    ruling: >-
      Measure each front corner straight from start to end of each step; the larger total counts. An about-turn costs
      the base's diagonal.
    words:
      too-far.verdict: too far
      too-far.label: "{amount} too far"
      too-far.reason: "{who} goes {distance}, which is {amount} more than its move."
      too-far.reason-other: "{who} goes {amount} more than its move."
      too-far.reason-searched: >-
        The shortest way found for {who} is {distance}, which is {amount} more than its move.
      too-far.reason-slowest: >-
        {who} goes {distance}, which is {amount} more than the move of {slowest}, the slowest in the group.
  move.contact:
    section: Any move
    title: Lining up in contact
    page: 18
    summary: An element that ends with its front edge or a front corner against an enemy must be lined up with it.
    ruling: >-
      So must one with any part against an enemy's front. Both corners match on a front or rear; front corners meet on a
      flank. Corner to corner and side along side are allowed. In a group, one lined up is enough.
    words:
      broken.verdict: contact is not lined up
      broken.label: not lined up on {other}
      broken.reason: "{who}'s front edge ends against {other} without being lined up with it."
      corner.verdict: only a corner makes contact
      corner.label: only a corner touches {other}
      corner.reason: "{who} ends with a front corner on an edge of {other}, which starts no combat."
      across.verdict: it ends against a front, not lined up
      across.label: against the front of {other}
      across.reason: "{who} ends against {other}'s front edge without being lined up with it."
      never-turns.reason: >-
        {who}'s front edge ends against {other} without being lined up with it, and {other} is of a type that never
        conforms.
      fighting.reason: >-
        {who}'s front edge ends against {other} without being lined up with it, and {other} is already fighting to its
        front.
      fortified.reason: >-
        {who}'s front edge ends against {other} without being lined up with it, and {other} stands at a fortification,
        so does not conform.
      in-a-group.reason: >-
        {who}'s front edge ends against {other} without being lined up with it, and {other} does not conform, being in a
        group that is not all skirmishers.
      not-smaller.reason: >-
        {who}'s front edge ends against {other} without being lined up with it, and {other} does not conform, because
        its group is no smaller.
      no-room.reason: >-
        {who}'s front edge ends against {other} without being lined up with it, and {other} has no room to conform.
  zone.threat:
    section: Any move
    title: Crossing an enemy's front
    summary: >-
      Within a base width straight before an enemy, a move may only go straight back, go straight at it, or line up
      opposite one enemy. A spontaneous advance and an outcome move take no notice.
    ruling: >-
      The zone stops at the nearest base or fortification that reaches into it. Touching its far edge is in it; touching
      a side is not. Baggage and hidden troops have none.
    page: 18
    topic: threat zones
    from_format: 2
    settings: {depth: 1bw, angle: 45}
    words:
      broken.verdict: it crosses an enemy's front
      broken.label: in {other}'s zone
      broken.reason: >-
        {who} moves in {ground}, and neither goes straight back, nor straight at it, nor into line with one enemy.
      broken.reason-found: >-
        {who} would have to move in {ground}, where it may only go straight back, straight at it, or into line with one
        enemy.
      ground.name: "{first}'s threat zone"
      ground.label: "{first}'s threat zone"
      ground.kept: It moves in {ground} as the rule allows.
  contact.conform:
    section: Groups
    title: Conforming
    summary: >-
      A single enemy, or one of a smaller group of skirmishers, lines up at once on the element of a group whose front
      edge meets it. Not if it is fighting to its front, stands at a fortification, or never turns to face.
    ruling: >-
      Nor if it has no room. Touched by two, it faces the one more in front of it. That war wagons and baggage never
      turn is recalled. The exceptions for an enemy at the edge of terrain, and about recoiling, are not judged.
    page: 18
  move.square-up:
    section: Any move
    title: Squaring up
    summary: A single element may be put in its place front to front with an enemy, or behind a friend.
    ruling: >-
      For the last base width and 45° of such a move, gaps do not bind it and it may brush over other bases by an eighth
      of a base width. Terrain still stops it.
    settings: {reach: 1bw, turn: 45, brush: 0.125bw}
    words:
      applied.remark: It squares up at the end, which gaps and a brush with other bases do not prevent.
  move.end:
    section: Any move
    title: Path and end position
    summary: A written path must finish at the stated end, each corner within 1 mm.
    words:
      broken.verdict: the path ends somewhere else
      broken.label: the stated end, {amount} away
      broken.reason: "{who}'s path ends {amount} from where the move says that it does."
  spontaneous.no-target:
    section: Spontaneous advance
    title: No target
    summary: An advance needs an enemy or baggage to make for.
    ruling: With none, the move is undecided.
    words:
      none.verdict: it has no target
      none.reason: "{who} has no enemy to advance on."
  spontaneous.target:
    section: Spontaneous advance
    title: Choice of target
    summary: An advance may be made only on the target that the rules give.
    ruling: The owner settles a tie; failing that, the first listed is taken.
    words:
      broken.verdict: wrong target
      broken.reason: "{who} may not go for {other}."
  spontaneous.baggage:
    section: Spontaneous advance
    title: Baggage first
    page: 21
    summary: >-
      The nearest enemy baggage is the target when it can be seen and no known enemy is within 200p either side of the
      line to it.
    ruling: The corridor is a rectangle from centre to centre. Any part of a base in it blocks, unless it is baggage.
    settings: {corridor: 200p}
  spontaneous.closest:
    section: Spontaneous advance
    title: Closest enemy
    page: 21
    summary: Failing baggage, the target is the closest enemy, measured between the two front corners furthest apart.
    ruling: Baggage and hidden elements are left out.
  spontaneous.skirmishers:
    section: Spontaneous advance
    title: Skirmishers as targets
    page: 21
    summary: Enemy skirmishers count only if straight ahead, or within a base width of a flank or the rear.
    ruling: Straight ahead is any part in the strip before the front edge, at any range.
  spontaneous.corner-contact:
    section: Spontaneous advance
    title: Corner to corner
    page: 21
    summary: >-
      An advance that would end front corner to front corner with a friend is 10p shorter, unless it contacts an enemy
      or supports a friend who has.
    ruling: Lining up behind a friend is not corner to corner. The reduction repeats until clear.
    settings: {reduction: 10p}
    words:
      broken.verdict: corner to corner with a friend
      broken.label: corner to corner with {other}
      broken.reason: >-
        {who} may not end front corner to front corner with {other}, and must go {reduction} less.
  spontaneous.contact:
    section: Spontaneous advance
    title: Shifting into contact
    page: 21
    summary: Shifts, inclines and pivots are allowed only to reach the target this bound when wheeling cannot.
    ruling: >-
      It must take its target's front, or a flank or rear whose line it starts beyond, by the cheapest way. Any other
      edge is the owner's choice.
    words:
      needless-shift.verdict: it shifts without making contact
      needless-shift.label: shifts, but makes no contact
      needless-shift.reason: "{who} may shift, incline or pivot only if that brings it into contact with {target}."
      missed-contact.verdict: it could reach its target
      missed-contact.label: could have made contact
      missed-contact.reason: "{who} can reach lined-up contact with {target}, so it must."
  spontaneous.align:
    section: Spontaneous advance
    title: Aligning with a friend
    page: 21
    summary: >-
      It may pivot back just enough to face as a friend within a base width does, if that friend touches an enemy or
      has advanced this bound.
    ruling: The pivot is on one front corner, and is paid for from the move.
    words:
      broken.verdict: it may not pivot back so
      broken.label: may not pivot back
      broken.reason: >-
        {who} may pivot back only to face the same way as a friend within a base width that touches the enemy or has
        already advanced, and must spend the rest of its move.
  spontaneous.deviate:
    section: Spontaneous advance
    title: Going round friends
    page: 21
    summary: It passes friends by the shortest way that will lead to contact.
    ruling: >-
      It shifts the least that clears a friend, or a little impassable ground, and keeps to one side. Behind a friend
      who is fighting it squares up; beside one it stops level; behind one who has just advanced it closes up.
    words:
      short.verdict: it stops short
      short.label: "{amount} short"
      short.reason: "{who} stops at a friend with {amount} to go, when it must go round."
      off-course.verdict: not the way round its friends
      off-course.label: off its proper course
      off-course.reason: "{who} must go round a friend by the least shift that clears it, then straight ahead."
  spontaneous.full-distance:
    section: Spontaneous advance
    title: Full move at the target
    topic: spontaneous advances
    page: 21
    summary: It uses its whole move, heading for the target's centre, and changes direction by wheels and about-turns.
    ruling: >-
      It stays if it is fighting or gives support. Stopped by an enemy, it squares up on a front if it can pay for that,
      and otherwise stands 1 mm off.
    words:
      short.verdict: it stops short
      short.label: "{amount} short"
      short.reason: "{who} stops {amount} short of the advance that it must make."
      off-course.verdict: not directly at its target
      off-course.label: off its proper course
      off-course.reason: "{who} does not make its full move directly towards the centre of {target}."
      missed-contact.verdict: it could reach its target
      missed-contact.label: could have made contact
      missed-contact.reason: "{who} can reach lined-up contact with {target}, so it must."
      in-contact.verdict: it is already in contact
      in-contact.label: is already in contact
      in-contact.reason: "{who}'s front edge is already in contact with an enemy, so it stays."
      in-support.verdict: it stays in support
      in-support.label: leaves its support
      in-support.reason: "{who} supports a friend who is fighting, so it stays."
  outcome.recoil:
    section: After a combat
    title: Recoiling
    summary: A base goes straight back by its depth, and by no more than a base width.
    ruling: >-
      That it pushes back friends who face the same way, unless they are elephants or war wagons, is recalled and not
      checked. Anything else that stops it or them means that it cannot recoil.
    source: page
    settings: {most: 1bw}
    words:
      stopped.verdict: it cannot recoil
      stopped.label: stopped by {other}
      stopped.reason: "{who} cannot recoil: {other} stops it {amount} short."
      friend-stopped.verdict: it cannot recoil
      friend-stopped.label: stopped by {other}
      friend-stopped.reason: It would push back {who}, and {other} stops that {amount} short.
  outcome.follow-up:
    section: After a combat
    title: Following up
    summary: A base goes straight ahead by its depth, and by no more than a base width, or until it meets something.
    source: recalled
    settings: {most: 1bw}
  outcome.turn-to-face:
    section: After a combat
    title: Turning to face
    summary: A base lines up front to front with the enemy on its flank or rear.
    ruling: >-
      It needs room, and whether a rank behind must make way is not judged. With enemies on both, it faces a flank
      first.
    source: recalled
    words:
      no-enemy.verdict: it has nobody to turn to
      no-enemy.label: nobody to face
      no-enemy.reason: "{who} has no enemy on a flank or its rear."
      no-room.verdict: it has no room to turn
      no-room.label: "no room: {other}"
      no-room.reason: "{who} has no room to turn to face, because of {other}."
      never.verdict: it never turns to face
      never.label: never turns
      never.reason: "{who} is of a type that never turns to face."
  outcome.destroyed:
    section: After a combat
    title: Destruction
    summary: A base that is destroyed leaves the table.
    ruling: "sponno rolls no dice: the scene says what each combat comes to."
