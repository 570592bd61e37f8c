// A scene as the part of an address after "#". docs/table.md gives the forms.

import { fromBase64, inflating } from "./engine.js";

/**
 * @typedef {object} Linked
 * @property {string} text
 * @property {Record<string, string>} carried Edition files, by their paths from the scene.
 * @property {number} move The one to show, counted from 0.
 */

/** Of the scene and its editions together, in bytes. The engine has its own limit on each. */
const mostCarried = 2 * 1024 * 1024;
/** Firefox refuses a longer address. */
const longestLink = 1_000_000;

const damaged = () => new Error("This link is damaged, or was cut short on its way. Ask for it to be sent again.");
const oversized = () => new Error("This link holds more than any scene may: a scene's limit is 1 MiB.");

/** @param {string} fragment */
function readPlain(fragment) {
    // A form's encoder writes each space as "+".
    const spaced = /%20| /.test(fragment) ? fragment : fragment.replaceAll("+", " ");
    const [, fields, yaml] = /^(.*?)(?:^|&)yaml=(.*)$/s.exec(spaced) ?? [];
    if (yaml === undefined) throw damaged();
    const files = [...fields.matchAll(/(?:^|&)file:([^=&]*)=([^&]*)/g)];
    return {
        text: decodeURIComponent(yaml),
        carried: Object.fromEntries(files.map((file) => file.slice(1).map(decodeURIComponent))),
        move: Number(/(?:^|&)move=(\d+)/.exec(fields)?.[1] ?? 1) - 1,
    };
}

/** @param {string} letters Base64 for addresses. */
async function readPacked(letters) {
    const reader = inflating(fromBase64(letters.replaceAll("-", "+").replaceAll("_", "/"))).getReader();
    const chunks = [];
    // A short link can swell a thousandfold, so it is measured as it comes.
    for (let size = 0, next; !(next = await reader.read()).done; chunks.push(next.value)) {
        size += next.value.length;
        if (size > mostCarried) throw new RangeError();
    }
    const [text, carried = {}, move = 0] = JSON.parse(await new Blob(chunks).text());
    return { text, carried, move };
}

/**
 * Throws an error that tells the player what is wrong with the link.
 * @param {string} hash With its "#".
 * @returns {Promise<Linked>}
 */
export async function readLink(hash) {
    if (hash.length > mostCarried) throw oversized();
    // A full stop or a bracket from the sentence round a link is no part of it.
    const packed = /^#z=([\w-]*)/.exec(hash);
    try {
        const { text, carried, move } = packed ? await readPacked(packed[1]) : readPlain(hash.slice(1));
        const files = Object.entries(carried);
        const areTexts = [text, ...files.flat()].every((each) => typeof each === "string");
        if (areTexts && Number.isSafeInteger(move)) {
            return { text, carried: Object.fromEntries(files), move: Math.max(move, 0) };
        }
    } catch (error) {
        if (error instanceof RangeError) throw oversized();
    }
    throw damaged();
}

/**
 * @param {Linked} scene
 * @returns {Promise<string>} With its "#".
 */
export async function writeLink({ text, carried, move }) {
    const json = new Blob([JSON.stringify([text, carried, move])]);
    const packed = await new Response(json.stream().pipeThrough(new CompressionStream("deflate"))).arrayBuffer();
    const base64 = btoa(Array.from(new Uint8Array(packed), (byte) => String.fromCharCode(byte)).join(""));
    if (json.size > mostCarried || base64.length > longestLink) {
        throw new Error("This scene is too large for a link. Save it, and send the file.");
    }
    return `#z=${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}
