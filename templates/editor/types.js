// The shapes of what the server sends and is sent. Lengths are mm on the table, and y is up.

/** @typedef {[number, number]} Point */
/** @typedef {[number, number]} Lines The first and last line of the text that describes something. */
/** @typedef {{at: Point, facing: number}} Pose */
/** @typedef {Pose & {width: number, depth: number}} Footprint */
/** @typedef {"legal" | "illegal" | "undecided"} Verdict */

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
/** @typedef {{name: string, points: Point[], closed: boolean, blocksSight: boolean, lines: Lines}} Terrain */

/**
 * What one base did in a move.
 * @typedef {object} Ruling
 * @property {string} name
 * @property {Verdict} verdict
 * @property {string} words
 * @property {string} distance
 * @property {string} reason
 * @property {string} rule Where to find the rule broken; or empty.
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
 * @property {Ruling[]} rulings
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
 * @property {string} notJudged
 * @property {Base[]} bases As they stand in the picture.
 * @property {Terrain[]} terrain
 * @property {Move[]} moves
 * @property {number | null} shown The move in the picture; null for the position before.
 * @property {Picture | null} picture
 */

/** @typedef {{file: string, line: number, column: number, severity: string, message: string}} Problem */
/** @typedef {{kind: "base" | "terrain", name: string}} Selection */
/** @typedef {{do: string} & Record<string, unknown>} Edit */

/**
 * @typedef {object} Reply
 * @property {string} text
 * @property {Problem[]} problems
 * @property {View | null} view Null if the text has an error, or the edit was refused.
 * @property {string} refusal Why the edit was not made; or empty.
 * @property {string} notice What else the edit had to change; or empty.
 * @property {Selection | null} select
 */

export {};
