// The shapes of what the server sends and is sent. Lengths are mm on the table, and y is up.

/** @typedef {[number, number]} Point */
/** @typedef {[number, number]} Lines The first and last line of the text that describes something. */
/** @typedef {{at: Point, facing: number}} Pose */
/** @typedef {Pose & {width: number, depth: number}} Footprint */
/** @typedef {"legal" | "illegal" | "undecided" | "unjudged"} Verdict */

/**
 * @typedef {object} BaseFacts
 * @property {string} name
 * @property {string} side
 * @property {string} troop
 * @property {string} grade
 * @property {string} group Empty if it is in none.
 * @property {Lines} lines
 */
/** @typedef {Footprint & BaseFacts} Base */

/**
 * @typedef {object} Terrain
 * @property {string} name
 * @property {string} kind
 * @property {Point[]} points
 * @property {boolean} closed
 * @property {boolean} blocksSight
 * @property {Lines} lines
 */

/**
 * Where a base stands, as it would be measured from a neighbour.
 * @typedef {object} Measurement
 * @property {string} from
 * @property {string} relation Such as "Opposite".
 * @property {string} gap
 * @property {string} offset
 * @property {string} angle
 * @property {string} words All three, with their directions.
 * @property {Point[]} legs From where it would be lined up: along the offset, and then across the gap.
 */

/**
 * What is worked out for the selected base alone.
 * @typedef {object} Selected
 * @property {string} name
 * @property {string[]} standing The bases that stand as a group with it, itself included.
 * @property {string} head Of the column that goes with it, or that it stands in; or empty.
 * @property {string[]} neighbours Nearest first.
 * @property {Measurement | null} measured
 * @property {Point[][]} zones The enemy's threat zones, when it is about to move.
 * @property {Record<string, string>} allowance Its own moves in paces, by going.
 * @property {string} situation The same for as long as its options are; empty if it has none.
 */

/**
 * An enemy edge that a base might contact.
 * @typedef {{enemy: string, edge: string, line: [Point, Point], verdict: Verdict, words: string}} Option
 */

/**
 * What one base did in a move.
 * @typedef {object} Ruling
 * @property {string} name
 * @property {Verdict} verdict
 * @property {boolean} umpired Whether the verdict is the umpire's.
 * @property {string} words
 * @property {string} distance
 * @property {string} reason
 * @property {string} rule Where to find the rule broken; or empty.
 * @property {{name: string, going: string}} [missing] The figure that would decide it.
 * @property {string[]} steps
 * @property {string[]} mismatches How it differs from what the text says to expect.
 * @property {Footprint} start
 * @property {Footprint} end
 * @property {Point[]} trail
 */

/**
 * @typedef {object} Move
 * @property {string} label
 * @property {string} caption
 * @property {boolean} spontaneous
 * @property {boolean} drawn Whether its end or its path is written.
 * @property {boolean} whatIf
 * @property {boolean} inABody Whether its bases share one verdict. The one that decides it is then the first.
 * @property {number} bound
 * @property {string} rules Its own edition; empty for the scene's.
 * @property {string} edition The title of the one that judges it.
 * @property {{verdict: string, because: string, page: string}} umpire The verdict is empty if there is no ruling.
 * @property {Ruling[]} rulings None for the start of a bound.
 * @property {Lines} lines
 */

// A picture's items are in mm from its top left corner, with y down. A path is written as in SVG.
/** @typedef {{path: string, fill?: string, stroke?: string, width?: number, dash?: number[], round?: boolean}} Shape */
/** @typedef {{text: string, at: Point, angle: number, size: number, bold: boolean, fill: string}} Words */
/** @typedef {{topLeft: Point, width: number, height: number, description: string, items: (Shape | Words)[]}} Picture */

/**
 * @typedef {object} View
 * @property {Record<string, string>} settings
 * @property {{id: string, title: string}[]} editions
 * @property {{code: string, name: string}[]} troops
 * @property {string[]} grades
 * @property {number} baseWidth
 * @property {number} pace
 * @property {string} notJudged
 * @property {Base[]} bases As they stand in the picture.
 * @property {Terrain[]} terrain
 * @property {Move[]} moves
 * @property {number | null} shown The move in the picture; null for the position before.
 * @property {Picture | null} picture
 * @property {Selected | null} selected
 */

/**
 * `fails` if `sponno check` would, though the table may still be in use.
 * @typedef {{file: string, line: number, column: number, severity: string, message: string, fails: boolean}} Problem
 */
/** @typedef {{kind: "base" | "terrain", name: string}} Selection */

/**
 * What the player is looking at and working on.
 * @typedef {object} Chosen
 * @property {"setup" | "move"} mode
 * @property {number} move The one whose ruling is shown.
 * @property {Selection | null} selection
 * @property {string[]} with The bases that are selected together, if there are several.
 * @property {string | null} neighbour The base to measure from; null leaves it to the server.
 * @property {number | null} corner Of the selected terrain.
 */

/** Unless it names others, it concerns the `name`, `with` and `move` that are chosen. */
/** @typedef {{do: string} & Record<string, unknown>} Edit */

/**
 * @typedef {object} Reply
 * @property {string} text
 * @property {Problem[]} problems
 * @property {boolean} passes Whether `sponno check` would accept it.
 * @property {View | null} view Null if the text has an error, or the edit was refused.
 * @property {string} refusal Why the edit was not made; or empty.
 * @property {string} notice What else the edit had to change; or empty.
 * @property {Selection | null} select
 */

export {};
