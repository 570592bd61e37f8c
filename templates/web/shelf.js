// Stands in for the server's folder of scenes: those lately opened or saved, kept in the browser's storage. Each is
// also a file of the player's, so nothing is lost with it.

import { ServerError, offerFile } from "../editor/server.js";

/** @typedef {{file: string, text: string, carried: Record<string, string>, version: string}} Shelved */

const storageKey = "sponno-shelf";
const room = 20;

/** Takes over once the storage has proved to be full or forbidden. @type {Shelved[] | null} */
let inMemory = null;

/** @returns {Shelved[]} The latest first. */
function shelved() {
    try {
        return inMemory ?? JSON.parse(localStorage.getItem(storageKey) ?? "[]");
    } catch {
        return [];
    }
}

/** @param {string} file */
const find = (file) => shelved().find((scene) => scene.file === file);

/**
 * @param {Omit<Shelved, "version">} scene
 * @returns {string} Its version.
 */
export function shelve({ file, text, carried }) {
    const old = find(file);
    const version = old?.text === text ? old.version : String(Math.random());
    const scenes = [{ file, text, carried, version }, ...shelved().filter((other) => other.file !== file)];
    scenes.splice(room);
    try {
        localStorage.setItem(storageKey, JSON.stringify(scenes));
        inMemory = null;
    } catch {
        inMemory = scenes;
    }
    return version;
}

/** The server's calls that concern its folder. @type {Record<string, (request: Shelved) => object>} */
export const folderCalls = {
    scenes: () => ({ files: shelved().map(({ file }) => file).sort() }),
    stamp: () => ({ stamp: shelved().map(({ version }) => version).sort().join() }),

    open({ file }) {
        const scene = find(file);
        if (!scene) throw new ServerError(`This browser has no scene called ${file}. Use Open to find its file.`, 404);
        return scene;
    },

    save({ file, text, carried = {}, version }) {
        const old = find(file);
        if (old && old.text !== text && old.version !== version) {
            throw new ServerError(`${file} has changed since it was opened, so was not saved`, 409);
        }
        // Some browsers add ".txt" to the name of anything that is called text.
        offerFile(new Blob([text], { type: "application/yaml" }), file);
        return { version: shelve({ file, text, carried }) };
    },
};
