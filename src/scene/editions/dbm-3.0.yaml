format: 1
id: dbm-3.0
title: DBM 3.0
note: >-
  The 15mm depths of foot and horse agree with a published basing guide. The other troop figures, and who may pass
  through whom, have not been checked against the rulebook.

scales:
  15mm: {base_width: 40, fifty_paces: {metric: 25, imperial: 25.4}}
  25mm: {base_width: 60, fifty_paces: {metric: 40, imperial: 40}}

grades: {bonus: {S: 0p, O: 0p, I: 0p, F: 50p, X: 0p}, verified: false}

# Depths are in mm, at 15mm and then at 25mm. Moves are in good going.
# `verified` is false, or lists the only figures that have been checked against a published source.
troops:
  LH: {name: light horse, depth: [30, 40], move: 250p, skirmisher: true, passes_through: [Ps], verified: [depth-15mm]}
  Cv: {name: cavalry, depth: [30, 40], move: 200p, passes_through: [Ps], verified: [depth-15mm]}
  Cm: {name: camelry, depth: [30, 40], move: 200p, passes_through: [Ps], verified: false}
  Exp: {name: expendables, depth: [40, 80], move: 200p, passes_through: [Ps], verified: false}
  Kn: {name: knights, depth: [30, 40], move: 150p, passes_through: [Ps], verified: [depth-15mm]}
  El: {name: elephants, depth: [40, 80], move: 150p, passes_through: [Ps], verified: false}
  Ax: {name: auxilia, depth: [20, 30], move: 150p, verified: [depth-15mm]}
  Ps: {name: psiloi, depth: [20, 30], move: 150p, skirmisher: true, passes_through: all, verified: [depth-15mm]}
  Bd: {name: blades, depth: [15, 20], depth_by_grade: {F: [20, 30]}, move: 100p, verified: [depth-15mm]}
  Wb: {name: warband, depth: [15, 20], depth_by_grade: {F: [20, 30]}, move: 100p, verified: [depth-15mm]}
  Sp: {name: spears, depth: [15, 20], move: 100p, verified: [depth-15mm]}
  Pk: {name: pikes, depth: [15, 20], move: 100p, verified: [depth-15mm]}
  Bw: {name: bowmen, depth: [20, 30], move: 100p, verified: [depth-15mm]}
  Hd: {name: hordes, depth: [30, 40], move: 100p, verified: [depth-15mm]}
  Art: {name: artillery, depth: [40, 80], move: 100p, verified: false}
  WWg: {name: war wagons, depth: [80, 120], move: 100p, verified: false}
  Bg: {name: baggage, depth: [40, 80], move: 0p, baggage: true, verified: false}

interpenetration: {verified: false}
gaps: straight
baggage_corridor: 200p
corner_reduction: 10p
not_judged: [command points, threat zones, combat, slow going, whether the troops are impetuous]

rules:
  move.once:
    title: One move a bound
    summary: No element moves twice in the same bound.
  group.shape:
    title: Moving as a group
    summary: A group sets off touching at edges and corners, all facing alike, and keeps to its slowest member's move.
    ruling: It may advance straight, wheel on an outer front corner, or fall into column behind a head, nearest first.
  move.collision:
    title: Bases in the way
    summary: A base may slide along others, walls and impassable ground, but crosses only friends it can pass through.
    ruling: All the ground swept counts, a swinging rear corner too. No move ends on another base.
  gap.straight:
    title: Straight in a gap
    page: 20
    summary: >-
      Once into a gap narrower than a base, an element goes only straight forward or back, and halts at any obstacle.
      A group forming column is exempt.
    ruling: It is in the gap while any of its base is. A gap that it starts in does not bind it until it has left.
  gap.entry:
    title: Entering a gap
    summary: Under DBM 2.1 only, gaps narrower than a base are closed.
    ruling: Inferred from one example that 2.1 forbade and 3.0 allows.
  move.distance:
    title: Length of a move
    summary: A move may not be longer than the element's allowance.
    ruling: >-
      Measure each front corner straight from start to end of each step; the larger total counts. An about-turn costs
      the base's diagonal.
  move.contact:
    title: Lining up in contact
    summary: An element whose front edge ends against an enemy must be lined up with it.
    ruling: >-
      Both corners match on a front or rear; front corners meet on a flank. An overlap is allowed. In a group, one
      lined up is enough.
  move.end:
    title: Path and end position
    summary: A written path must finish at the stated end, each corner within 1 mm.
  spontaneous.no-target:
    title: No target
    summary: An advance needs an enemy or baggage to make for.
    ruling: With none, the move is undecided.
  spontaneous.target:
    title: Choice of target
    summary: An advance may be made only on the target that the rules give.
    ruling: The owner settles a tie; failing that, the first listed is taken.
  spontaneous.baggage:
    title: Baggage first
    page: 21
    summary: >-
      The nearest enemy baggage is the target when it can be seen and no known enemy is within 200p either side of the
      line to it.
    ruling: The corridor is a rectangle from centre to centre. Any part of a base in it blocks, unless it is baggage.
  spontaneous.closest:
    title: Closest enemy
    page: 21
    summary: Failing baggage, the target is the closest enemy, measured between the two front corners furthest apart.
    ruling: Baggage and hidden elements are left out.
  spontaneous.skirmishers:
    title: Skirmishers as targets
    page: 21
    summary: Enemy skirmishers count only if straight ahead, or within a base width of a flank or the rear.
    ruling: Straight ahead is any part in the strip before the front edge, at any range.
  spontaneous.corner-contact:
    title: Corner to corner
    page: 21
    summary: >-
      An advance that would end front corner to front corner with a friend is 10p shorter, unless it contacts an enemy
      or supports a friend who has.
    ruling: Lining up behind a friend is not corner to corner. The reduction repeats until clear.
  spontaneous.contact:
    title: Shifting into contact
    page: 21
    summary: Shifts, inclines and pivots are allowed only to reach the target this bound when wheeling cannot.
    ruling: It takes the cheapest way to a lined-up contact; the front edge in a tie.
  spontaneous.align:
    title: Aligning with a friend
    page: 21
    summary: >-
      It may pivot back just enough to face as a friend within a base width does, if that friend touches an enemy or
      has advanced this bound.
    ruling: The pivot is on one front corner, and is paid for from the move.
  spontaneous.deviate:
    title: Going round friends
    page: 21
    summary: It passes friends by the shortest way that will lead to contact.
    ruling: >-
      Directly behind a friend who is fighting or has just advanced, it closes up and stays. Otherwise it shifts the
      least that clears the friend, then goes straight.
  spontaneous.full-distance:
    title: Full move at the target
    page: 21
    summary: It uses its whole move, heading for the target's centre, and changes direction by wheels and about-turns.
    ruling: It stops at terrain, and 1 mm short of an enemy unless it arrives lined up.
