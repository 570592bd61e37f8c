// Saving the scene, and downloading its figures.

import { askForText, choose } from "./dialog.js";
import { html } from "./dom.js";
import { changeNow, enqueue } from "./edits.js";
import { reloadNow, rememberFile } from "./opening.js";
import { ServerError, ask, send } from "./server.js";
import { hasErrors, state, tell, update } from "./state.js";

/** The file's name without its folder and extension, or else one made from the title. */
function stem() {
    if (state.file) return state.file.replace(/^.*\/|\.[^.]*$/g, "");
    const words = state.view?.settings.title.toLowerCase().match(/[\p{L}\p{N}]+/gu);
    return words?.slice(0, 8).join("-") ?? "scene";
}

/** @returns {Promise<string>} Empty if the user cancels. */
async function askForFile() {
    const first = state.file.replace(/[^/]*$/, "") + stem();
    let free = first;
    for (let number = 2; state.files.includes(`${free}.yaml`); number += 1) free = `${first}-${number}`;
    const name = await askForText("Save the scene as", "It goes in the folder of scenes.", "Save", `${free}.yaml`);
    return !name || /\.ya?ml$/i.test(name) ? name : `${name}.yaml`;
}

/**
 * Writes each ruling into `expect`, so that `sponno check` passes. What an author has written there is a test, and
 * is changed only with leave.
 * @returns {Promise<boolean>} Whether to go on and save.
 */
async function recordRulings() {
    if (hasErrors()) return true;
    const moves = state.view?.moves ?? [];
    const differences = moves.flatMap((move) => move.rulings.flatMap((ruling) => ruling.mismatches));
    const choice = differences.length === 0 ? "record" : await choose(
        "A ruling has changed",
        `${differences.slice(0, 5).join("\n")}\n\nUntil the new ruling is recorded, sponno check will fail.`,
        { record: "Record it and save", keep: "Save as it is" },
    );
    if (choice === "record") await changeNow(state.text, { do: "record" });
    return choice !== "";
}

/**
 * @param {string} file
 * @param {string} version Of what may be replaced; empty if the file should not exist yet.
 */
async function write(file, version) {
    const text = state.text;
    try {
        const saved = await ask("save", { file, text, version });
        const files = [...new Set([...state.files, file])].sort();
        update({ file, files, version: saved.version, savedText: text, changedOnDisk: false });
        rememberFile(file);
        tell(hasErrors() ? `Saved ${file}, though it has an error.` : `Saved ${file}.`);
    } catch (error) {
        if (!(error instanceof ServerError && error.status === 409)) throw error;
        await settleConflict(file);
    }
}

/** @param {string} file */
async function settleConflict(file) {
    const { version } = await ask("open", { file });
    const choices = { rename: "Save mine under another name", replace: "Replace it with mine" };
    const choice = await (file === state.file
        ? choose(`${file} has changed on disk`, "Another program has saved it since you opened it.", {
            ...choices,
            reload: "Load that version",
        })
        : choose(`There is already a ${file}`, "Nothing has been saved yet.", choices));
    if (choice === "replace") await write(file, version);
    if (choice === "reload") await reloadNow();
    const other = choice === "rename" && (await askForFile());
    if (other) await write(other, "");
}

export function save() {
    return enqueue(async () => {
        const file = state.file || (await askForFile());
        if (file && (await recordRulings())) await write(file, state.version);
    });
}

/**
 * @param {string} type "svg", "pdf", "png" or "handout".
 * @param {string} paper
 */
export function download(type, paper) {
    return enqueue(async () => {
        const response = await send("download", { file: state.file, text: state.text, type, paper });
        const href = URL.createObjectURL(await response.blob());
        const name = type === "handout" ? `${stem()}-handout.pdf` : `${stem()}.${type}`;
        html("a", { href, download: name }).click();
        setTimeout(() => URL.revokeObjectURL(href), 60_000);
        tell(`Downloaded ${name}.${type === "handout" ? " Open it and print it at 100%." : ""}`);
    });
}
