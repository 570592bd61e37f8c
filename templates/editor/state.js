// All that the editor knows. Each part of the page draws itself from it whenever it changes.

/** @import { Chosen, Footprint, Point, Problem, View } from "./types.js" */

/** @type {Chosen} */
export const nothingChosen = { mode: "setup", move: 0, selection: null, with: [], neighbour: null, corner: null };

export const state = {
    /** From the top of the source folder; empty for a scene that has never been saved. */
    file: "",
    /** @type {string[]} */
    files: [],
    /** Edition files that came with a link. @type {Record<string, string>} */
    carried: {},
    /** Of the file as it was last read or saved. */
    version: "",
    /** Null if the file has gone. @type {string | null} */
    savedText: "",
    /** How many times another program has changed the file, and how many of those changes the text includes. */
    outside: 0,
    heeded: 0,

    text: "",
    /** How many boxes hold words that have yet to reach the text. */
    unwritten: 0,
    /** The text that `problems`, `passes` and `view` tell of. */
    judged: "",
    /** @type {Problem[]} */
    problems: [],
    passes: true,
    /** The last that had no error. @type {View | null} */
    view: null,
    /** Why the server cannot be reached; or empty. */
    silence: "",
    canUndo: false,
    canRedo: false,

    /**
     * Each choice that the player makes is a new object. A reply changes only the one under which its edit was made,
     * so a late reply cannot take back a later choice.
     */
    chosen: { ...nothingChosen },
    /** Whether a press on a base adds it to the selection. */
    picking: false,
    /** Terrain that is being drawn. @type {{kind: string, points: Point[]} | null} */
    draft: null,
    /** The ends of the ruler, while that is in hand. @type {Point[] | null} */
    ruler: null,
    /** Where dragged bases are being held. @type {Footprint[] | null} */
    held: null,
    /** The pane that a phone shows. @type {string} */
    pane: "tools",
    message: "",
};

/** @type {(() => void)[]} */
const listeners = [];

/** @param {() => void} listener */
export function onChange(listener) {
    listeners.push(listener);
}

/** @param {Partial<typeof state>} changes */
export function update(changes) {
    Object.assign(state, changes);
    for (const listener of listeners) listener();
}

let messageTimer = 0;

/**
 * Shows a message for long enough to read it.
 * @param {string} message
 */
export function tell(message) {
    clearTimeout(messageTimer);
    messageTimer = setTimeout(() => update({ message: "" }), 3000 + 60 * message.length);
    update({ message });
}

export function selectedBase() {
    const { selection } = state.chosen;
    return state.view?.bases.find((base) => selection?.kind === "base" && base.name === selection.name);
}

export function selectedTerrain() {
    const { selection, mode } = state.chosen;
    if (mode !== "setup" || selection?.kind !== "terrain") return undefined;
    return state.view?.terrain.find((piece) => piece.name === selection.name);
}

/** What the server has worked out about the selected base, once it has. */
export function selectedFacts() {
    const facts = state.view?.selected;
    return facts && facts.name === selectedBase()?.name ? facts : undefined;
}

export const isMoving = () => state.chosen.mode === "move";
export const currentMove = () => state.view?.moves[state.chosen.move];

/** The move in the picture, if it is the selected base's. */
export function ownMove() {
    const name = selectedBase()?.name;
    return isMoving() && currentMove()?.rulings.some((ruling) => ruling.name === name) ? currentMove() : undefined;
}

/** The selected base and those that go with it. */
export function company() {
    const base = selectedBase();
    if (!base) return [];
    const names = ownMove()?.rulings.map((ruling) => ruling.name) ?? state.chosen.with;
    const group = isMoving() ? "" : base.group;
    const bases = state.view?.bases ?? [];
    return bases.filter((each) => each === base || names.includes(each.name) || (group && each.group === group));
}

/** Those that turn as one. The rest of a column only follow its head. */
export function turningBases() {
    const head = isMoving() && company().find((base) => base.name === selectedFacts()?.head);
    return head ? [head] : company();
}

export const hasErrors = () => state.problems.some((problem) => problem.severity === "error");
/** Whether the table shows something other than the text. */
export const isStale = () => hasErrors() || (state.silence !== "" && state.judged !== state.text);
export const isUnsaved = () => state.text !== state.savedText || state.unwritten > 0;
/** Whether saving would undo what another program has written. */
export const isOutdated = () => state.heeded < state.outside && state.savedText !== null && isUnsaved();
