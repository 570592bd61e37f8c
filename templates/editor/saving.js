// Saving the scene, and downloading its figures.

import { askForText, choose } from "./dialog.js";
import { applyNow, enqueue } from "./edits.js";
import { forgetKept } from "./keeping.js";
import { readFile, rememberFile, takeSaved } from "./opening.js";
import { ServerError, ask, deliver, host } from "./server.js";
import { currentMove, hasErrors, isOutdated, state, tell, update } from "./state.js";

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
    const name = await askForText("Save the scene as", host.savesTo, "Save", `${free}.yaml`);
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
    if (choice === "record") await applyNow({ do: "record" });
    return choice !== "";
}

/** @param {string} file */
function savedWords(file) {
    if (state.passes) return `Saved ${file}.`;
    const problem = state.problems.find(({ fails }) => fails);
    return `Saved ${file}, but sponno check will fail${problem ? `: ${problem.message}` : "."}`;
}

/**
 * @param {string} file
 * @param {string} version Of what may be replaced; empty if the file should not exist yet.
 */
async function write(file, version) {
    const { text, carried } = state;
    try {
        const saved = await ask("save", { file, text, version, carried });
        const files = [...new Set([...state.files, file])].sort();
        // Undo still warns of outside changes that were taken in, but not of any that the player has turned down.
        const outside = file === state.file && state.heeded >= state.outside ? state.outside : 0;
        forgetKept(state.file);
        update({ file, files, version: saved.version, savedText: text, outside });
        rememberFile(file);
        tell(savedWords(file));
    } catch (error) {
        if (!(error instanceof ServerError && error.status === 409)) throw error;
        await settleConflict(file);
    }
}

/** @param {string} file */
async function settleConflict(file) {
    const isOpen = file === state.file;
    if (isOpen) await readFile();
    const { version } = isOpen ? state : await ask("open", { file });
    const choices = { rename: "Save mine under another name", replace: "Replace it with mine" };
    const choice = await (isOpen
        ? choose(`${file} has changed on disk`, "Saving would undo what another program has written there.", {
            ...choices,
            reload: "Load that version",
        })
        : choose(`There is already a ${file}`, "Nothing has been saved yet.", choices));
    if (choice === "replace") await write(file, version);
    if (choice === "reload") await takeSaved();
    const other = choice === "rename" && (await askForFile());
    if (other) await write(other, "");
}

/** @param {boolean} renaming Whether to ask for a name though it has one. */
export function save(renaming = false) {
    return enqueue(async () => {
        const file = (!renaming && state.file) || (await askForFile());
        if (!file || !(await recordRulings())) return;
        if (file !== state.file) await write(file, "");
        else await (isOutdated() ? settleConflict(file) : write(file, state.version));
    });
}

/**
 * @param {string} type "svg", "pdf", "png" or "handout".
 * @param {string} paper
 * @param {boolean} onlyChosen Whether to leave out the other moves.
 */
export function download(type, paper, onlyChosen) {
    const { chosen } = state;
    return enqueue(async () => {
        const { file, text, carried } = state;
        const move = onlyChosen && currentMove() ? chosen.move : null;
        const name = move === null ? stem() : `${stem()}-move-${move + 1}`;
        tell(await deliver({ file, text, carried, type, paper, move }, name));
    });
}
