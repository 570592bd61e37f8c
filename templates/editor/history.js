// The texts that Undo and Redo go back to.

/** @import { Chosen } from "./types.js" */
import { state, update } from "./state.js";

/** @typedef {{text: string, heeded: number, chosen: Chosen}} Moment */

/** @type {Moment[]} */
const past = [];
/** @type {Moment[]} */
const future = [];

const noteHistory = () => update({ canUndo: past.length > 0, canRedo: future.length > 0 });

/** @returns {Moment} */
export const now = (chosen = state.chosen) => ({ text: state.text, heeded: state.heeded, chosen: { ...chosen } });

/**
 * Makes one step of all that has happened since a moment: or none, if the text is as it was.
 * @param {Moment} before
 */
export function remember(before) {
    const changed = before.text !== state.text;
    if (changed === (past.at(-1) === before)) return;
    if (changed) past.push(before);
    else past.pop();
    future.length = 0;
    noteHistory();
}

export function forgetHistory() {
    past.length = future.length = 0;
    noteHistory();
}

/** @param {"back" | "forward"} way */
export function travel(way) {
    const [from, to] = way === "back" ? [past, future] : [future, past];
    const moment = from.pop();
    if (!moment) return;
    to.push(now());
    update({ ...moment, chosen: { ...moment.chosen }, message: "" });
    noteHistory();
}
