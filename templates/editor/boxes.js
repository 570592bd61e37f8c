// Boxes whose words are part of the scene from the first key that is pressed.

/** @import { Edit } from "./types.js" */
import { Run } from "./edits.js";
import { update } from "./state.js";

/** @typedef {HTMLInputElement | HTMLTextAreaElement} Box */

/** @type {Map<Box, Run>} */
const runs = new Map();

/**
 * @param {Box} box
 * @param {(words: string) => Edit} editFor
 */
export function bindBox(box, editFor) {
    box.addEventListener("input", () => {
        const last = runs.get(box);
        const run = last?.isCurrent ? last : new Run();
        runs.set(box, run);
        run.write(editFor(box.value.trim()));
    });
    // This lets `showIn` put right a box whose last words were refused. The press that took the focus comes first.
    box.addEventListener("blur", () => setTimeout(() => update({})));
}

/**
 * Shows what the scene says, unless the player is in the middle of saying something else.
 * @param {Box} box
 * @param {string} value
 */
export function showIn(box, value) {
    const run = runs.get(box);
    if (run?.isCurrent && (run.waiting || document.activeElement === box)) return;
    runs.delete(box);
    if (box.value !== value) box.value = value;
}

/**
 * Takes back what has just been typed in a box.
 * @param {Box} box
 */
export const abandonBox = (box) => runs.get(box)?.abandon();
