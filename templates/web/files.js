// Opening the player's own files, picked or dropped on the page.

import { choose } from "../editor/dialog.js";
import { html, part } from "../editor/dom.js";
import { enqueue, judgeNow } from "../editor/edits.js";
import { openText } from "../editor/opening.js";
import { state, tell, update } from "../editor/state.js";
import { askEngine } from "./engine.js";
import { shelve } from "./shelf.js";

/** Enough for the engine to see that a file is over its limit, without reading the whole of a film. */
const mostRead = 2 * 1024 * 1024;

/**
 * Throws if the bytes are neither a scene nor an edition. One that only has errors in it is opened, to be mended.
 * @param {string} name What to call it in a message.
 * @param {Blob} bytes
 * @returns {Promise<{text: string, isEdition: boolean, warning: string}>}
 */
export async function readScene(name, bytes) {
    const read = JSON.parse(await askEngine("read", new Uint8Array(await bytes.slice(0, mostRead).arrayBuffer())));
    if (read.problem) throw new Error(`${name} is not a scene: ${read.problem}.`);
    return read;
}

/**
 * @param {string} heading
 * @param {unknown} error
 */
export function refuse(heading, error) {
    const why = error instanceof Error ? error.message : String(error);
    return enqueue(() => choose(heading, `${why}\n\nYour own work is as it was.`, { "": "Close" }));
}

/** @param {Record<string, string>} editions */
function addEditions(editions) {
    return enqueue(async () => {
        update({ carried: { ...state.carried, ...editions } });
        await judgeNow();
        const names = Object.keys(editions);
        const isNamed = names.some((name) => state.text.includes(name));
        tell(`Opened the edition ${names.join(", ")}.${isNamed ? "" : ` To use it, write rules: ${names[0]}`}`);
    });
}

/** @param {File[]} files A scene, edition files, or both. */
async function openFiles(files) {
    try {
        const read = await Promise.all(files.map(async (file) => ({ file, ...(await readScene(file.name, file)) })));
        const [scene, another] = read.filter(({ isEdition }) => !isEdition);
        if (another) throw new Error("Choose one scene at a time, with any edition files that it names.");
        const editions = Object.fromEntries(read.filter((each) => each !== scene).map((e) => [e.file.name, e.text]));
        if (scene) {
            const { text } = scene;
            const file = /\.ya?ml$/i.test(scene.file.name) ? scene.file.name : `${scene.file.name}.yaml`;
            if (!(await openText(text, editions, file))) return;
            update({ version: shelve({ file, text, carried: editions }) });
        } else {
            await addEditions(editions);
        }
        for (const { file, warning } of read) if (warning) tell(`${file.name}: ${warning}.`);
    } catch (error) {
        await refuse("The file cannot be opened", error);
    }
}

export function startFiles() {
    // With a list of types, a phone that has not heard of YAML would offer no file at all.
    const picker = /** @type {HTMLInputElement} */ (html("input", { id: "picker", type: "file", multiple: "" }));
    picker.hidden = true;
    document.body.append(picker);
    part("open-file").addEventListener("click", () => picker.click());
    picker.addEventListener("change", async () => {
        if (picker.files?.length) await openFiles([...picker.files]);
        picker.value = "";
    });
    addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
    addEventListener("drop", (event) => {
        if (!event.dataTransfer?.files.length) return;
        event.preventDefault();
        openFiles([...event.dataTransfer.files]);
    });
}
