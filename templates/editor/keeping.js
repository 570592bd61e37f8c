// Keeps the work in a tab over a reload, with any words that have yet to reach the text.

import { Run, unwritten } from "./edits.js";
import { state, update } from "./state.js";

/** @param {string} file */
const keyOf = (file) => `sponno ${location.pathname} ${file}`;

/**
 * Storage may be full or forbidden. The browser's own question before leaving is then the only guard.
 * @template T
 * @param {(storage: Storage) => T} use
 */
function withStorage(use) {
    try {
        return use(sessionStorage);
    } catch {
        return undefined;
    }
}

function keep() {
    const { file, carried, version, savedText, outside, heeded, text, chosen } = state;
    const work = { file, carried, version, savedText, outside, heeded, text, chosen };
    withStorage((storage) => storage.setItem(keyOf(file), JSON.stringify({ work, typing: [...unwritten] })));
}

/** @param {string} file */
export const forgetKept = (file) => withStorage((storage) => storage.removeItem(keyOf(file)));

/**
 * Goes on from where this tab left a scene.
 * @param {string} file
 * @returns {boolean} Whether anything was kept.
 */
export function resume(file) {
    /** @type {{work: Partial<typeof state>, typing: Run[]} | null | undefined} */
    const kept = withStorage((storage) => JSON.parse(storage.getItem(keyOf(file)) ?? "null"));
    if (!kept) return false;
    update(kept.work);
    for (const { chosen, origin, result, waiting } of kept.typing) {
        const same = JSON.stringify(chosen) === JSON.stringify(state.chosen);
        if (waiting) Object.assign(new Run(), { origin, result }, same ? {} : { chosen }).write(waiting);
    }
    return true;
}

/** Call it once a scene is open, so that an empty page is never kept in its place. */
export function startKeeping() {
    addEventListener("pagehide", keep);
    // A phone may discard a hidden page with no further word.
    document.addEventListener("visibilitychange", keep);
}
