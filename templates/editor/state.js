// All that the editor knows. Each part of the page draws itself from it whenever it changes.

/** @import { Footprint, Point, Problem, Selection, View } from "./types.js" */

export const state = {
    /** From the top of the source folder; empty for a scene that has never been saved. */
    file: "",
    /** @type {string[]} */
    files: [],
    /** Of the file as it was last read or saved. */
    version: "",
    savedText: "",
    changedOnDisk: false,

    text: "",
    /** @type {Problem[]} */
    problems: [],
    /** The last that had no error. @type {View | null} */
    view: null,
    canUndo: false,
    canRedo: false,

    /** @type {"setup" | "move"} */
    mode: "setup",
    /** The move whose ruling is shown. */
    move: 0,
    /** @type {Selection | null} */
    selection: null,
    /** Terrain that is being drawn. @type {{kind: string, points: Point[]} | null} */
    draft: null,
    /** Where a dragged base is being held. @type {Footprint | null} */
    held: null,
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
    return state.view?.bases.find((base) => state.selection?.kind === "base" && base.name === state.selection.name);
}

export function selectedTerrain() {
    const { view, selection } = state;
    return view?.terrain.find((piece) => selection?.kind === "terrain" && piece.name === selection.name);
}

export const currentMove = () => state.view?.moves[state.move];
export const hasErrors = () => state.problems.some((problem) => problem.severity === "error");
export const isUnsaved = () => state.text !== state.savedText;
