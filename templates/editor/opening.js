// Opening scenes, and following their files when another program changes them.

import { fit } from "./camera.js";
import { choose } from "./dialog.js";
import { enqueue, judgeNow } from "./edits.js";
import { forgetHistory, now, remember } from "./history.js";
import { forgetKept, resume, startKeeping } from "./keeping.js";
import { ServerError, ask, watchFolder } from "./server.js";
import { currentMove, isUnsaved, nothingChosen, state, tell, update } from "./state.js";

/** @typedef {{text: string, version: string, carried?: Record<string, string>}} Opened */

/** @type {Opened} */
const emptyScene = { text: "format: 2\ntitle: A disputed position\n", version: "" };

/**
 * Puts the file in the page's address, so that reloading opens it again.
 * @param {string} file
 */
export function rememberFile(file) {
    history.replaceState(null, "", file ? `?scene=${encodeURIComponent(file)}` : location.pathname);
}

/**
 * @param {string} file Empty for a scene that has none.
 * @param {Opened} opened
 * @param {number} [move] The one to show, if it has any. Without it, the scene opens in Set up.
 */
async function begin(file, { text, version, carried = {} }, move) {
    forgetKept(state.file);
    update({ file, text, version, carried, savedText: text, outside: 0, heeded: 0, view: null, problems: [] });
    const chosen = { ...nothingChosen };
    if (move !== undefined) Object.assign(chosen, { mode: "move", move });
    update({ chosen, draft: null, ruler: null, picking: false, pane: "tools" });
    forgetHistory();
    rememberFile(file);
    await judgeNow();
    if (!currentMove()) update({ chosen: { ...nothingChosen } });
    fit();
}

/** @param {string} file */
const load = async (file) => begin(file, file ? await ask("open", { file }) : emptyScene);

async function mayLeave() {
    const choices = { discard: "Discard my changes" };
    return !isUnsaved() || Boolean(await choose("Leave this scene?", "Your changes have not been saved.", choices));
}

/** @param {string} file Empty for a new scene. */
export function open(file) {
    return enqueue(async () => {
        try {
            if (await mayLeave()) await load(file);
        } finally {
            update({}); // The list of scenes goes back to the one that is open.
        }
    });
}

/**
 * Opens a scene that has come from a link or a picked file, at one of its rulings.
 * @param {string} text
 * @param {Record<string, string>} carried
 * @returns {Promise<boolean>} Whether the player agreed to it.
 */
export async function openText(text, carried, file = "", move = 0) {
    let agreed = false;
    await enqueue(async () => {
        agreed = text === state.text || (await mayLeave());
        if (agreed) await begin(file, { text, version: "", carried }, move);
    });
    return agreed;
}

/** Takes what was last read from the file, and stays with the same move. For use inside a job; it can be undone. */
export async function takeSaved() {
    const before = now();
    const label = currentMove()?.label;
    update({ text: state.savedText ?? state.text, heeded: state.outside });
    remember(before);
    await judgeNow();
    const move = state.view?.moves.findIndex((each) => each.label === label) ?? -1;
    if (move < 0 || currentMove()?.label === label) return;
    update({ chosen: { ...state.chosen, move } });
    await judgeNow();
}

/**
 * Notes what is in the open scene's file now. For use inside a job.
 * @returns {Promise<boolean>} Whether it has changed, and the player has nothing to lose by taking it.
 */
export async function readFile() {
    try {
        /** @type {Opened} */
        const { text, version } = await ask("open", { file: state.file });
        if (version === state.version) return false;
        const wasSaved = !isUnsaved();
        update({ version, savedText: text, outside: Math.max(state.outside, state.heeded) + 1 });
        if (text === state.text) update({ heeded: state.outside });
        return wasSaved;
    } catch (error) {
        if (!(error instanceof ServerError && error.status === 404)) throw error;
        // A scene from a picked file has a name, but has never been in the folder.
        if (!state.version) return false;
        update({ version: "", savedText: null });
        tell(`${state.file} is no longer in the folder. Save puts it back.`);
        return false;
    }
}

async function followDisk() {
    update({ files: (await ask("scenes", {})).files });
    // If it is not the scene that has changed, it may be its edition.
    await (state.file && (await readFile()) ? takeSaved() : judgeNow());
}

/** @param {string} file */
async function openFirst(file) {
    if (!resume(file)) return load(file);
    await followDisk();
    fit();
}

export function startOpening() {
    const file = new URLSearchParams(location.search).get("scene") ?? "";
    enqueue(async () => {
        const { stamp } = await ask("stamp", {});
        watchFolder(stamp, () => enqueue(followDisk));
        update({ files: (await ask("scenes", {})).files });
        try {
            await openFirst(file);
        } catch (error) {
            if (!state.text) await openFirst("");
            throw error;
        } finally {
            startKeeping();
        }
    });
    addEventListener("beforeunload", (event) => {
        if (isUnsaved()) event.preventDefault();
    });
}
