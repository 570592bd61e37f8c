// Opening scenes, and following their files when another program changes them.

import { fit } from "./camera.js";
import { choose } from "./dialog.js";
import { changeNow, enqueue, forgetHistory, judgeNow } from "./edits.js";
import { ServerError, ask, watchFolder } from "./server.js";
import { isUnsaved, state, tell, update } from "./state.js";

const emptyScene = "title: A disputed position\n";

/**
 * Puts the file in the page's address, so that reloading opens it again.
 * @param {string} file
 */
export function rememberFile(file) {
    history.replaceState(null, "", file ? `?scene=${encodeURIComponent(file)}` : location.pathname);
}

/** @param {string} file Empty for a new scene. */
async function load(file) {
    const { text, version } = file ? await ask("open", { file }) : { text: emptyScene, version: "" };
    update({ file, text, version, savedText: text, changedOnDisk: false, view: null, problems: [] });
    update({ mode: "setup", move: 0, selection: null, draft: null });
    forgetHistory();
    rememberFile(file);
    await judgeNow();
    fit();
}

/** @param {string} file Empty for a new scene. */
export function open(file) {
    return enqueue(async () => {
        const agreed = !isUnsaved() || (await choose("Leave this scene?", "Your changes have not been saved.", {
            discard: "Discard my changes",
        }));
        try {
            if (agreed) await load(file);
        } finally {
            update({}); // The list of scenes goes back to the one that is open.
        }
    });
}

/** Takes what is on disk now. For use inside a job; it can be undone. */
export async function reloadNow() {
    const { text, version } = await ask("open", { file: state.file });
    if (await changeNow(text)) update({ version, savedText: text, changedOnDisk: false });
}

async function followDisk() {
    update({ files: (await ask("scenes", {})).files });
    if (!state.file) return;
    try {
        const { version } = await ask("open", { file: state.file });
        if (version !== state.version && !isUnsaved()) return await reloadNow();
        update({ changedOnDisk: version !== state.version });
    } catch (error) {
        if (!(error instanceof ServerError && error.status === 404)) throw error;
        tell(`${state.file} is no longer in the folder. Save puts it back.`);
    }
    await judgeNow(); // The file that changed may be its edition.
}

export function startOpening() {
    enqueue(async () => {
        const { stamp } = await ask("stamp", {});
        watchFolder(stamp, () => enqueue(followDisk));
        update({ files: (await ask("scenes", {})).files });
        try {
            await load(new URLSearchParams(location.search).get("scene") ?? "");
        } catch (error) {
            await load("");
            throw error;
        }
    });
    addEventListener("beforeunload", (event) => {
        if (isUnsaved()) event.preventDefault();
    });
}
