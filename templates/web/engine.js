// The page's end of the worker in which the engine runs.

/** @import { Answer } from "./worker.js" */
import { html, part } from "../editor/dom.js";
import { ServerError } from "../editor/server.js";

/** How long the engine may work, in ms, before the player is offered a way to stop it. */
const patience = 3000;

/** @type {Promise<Worker> | null} */
let running = null;
/** In the order that they asked. @type {{resolve(answer: Answer): void, reject(why: Error): void}[]} */
const waiting = [];

const stopButton = html("button", { id: "stop", hidden: "" }, "Stop judging");
let stopTimer = 0;

/** Counts from now, if there is anything to wait for. */
function timeTheEngine() {
    clearTimeout(stopTimer);
    stopButton.hidden = true;
    if (waiting.length > 0) stopTimer = setTimeout(() => (stopButton.hidden = false), patience);
}

/**
 * Fails all that waits. The next question starts another engine.
 * @param {string} why
 */
function halt(why) {
    running?.then((worker) => worker.terminate(), () => {});
    running = null;
    for (const { reject } of waiting.splice(0)) reject(new ServerError(why, 500));
    timeTheEngine();
}

/** @param {Uint8Array<ArrayBuffer>} bytes Compressed in zlib's format. */
export const inflating = (bytes) => new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));

/** @param {string} base64 */
export function fromBase64(base64) {
    const letters = atob(base64);
    const bytes = new Uint8Array(letters.length);
    for (let index = 0; index < bytes.length; index += 1) bytes[index] = letters.charCodeAt(index);
    return bytes;
}

/** @param {string} id Of a part of the page in which src/web/make-page.mjs has packed a file. */
const unpacked = (id) => new Response(inflating(fromBase64(part(id).textContent ?? ""))).arrayBuffer();

async function start() {
    const [script, binary] = await Promise.all([unpacked("worker-script"), unpacked("engine-binary")]);
    const worker = new Worker(URL.createObjectURL(new Blob([script], { type: "text/javascript" })));
    worker.postMessage(binary, [binary]);
    worker.addEventListener("message", ({ data }) => {
        waiting.shift()?.resolve(data);
        timeTheEngine();
    });
    worker.addEventListener("error", ({ message }) => halt(`The engine has failed, but your text is kept. ${message}`));
    return worker;
}

/**
 * Throws `ServerError` if the engine refuses.
 * @param {string} call One of those in src/web/calls.cpp.
 * @param {object | Uint8Array} request
 * @returns {Promise<string>} JSON.
 */
export async function askEngine(call, request) {
    const bytes = request instanceof Uint8Array ? request : new TextEncoder().encode(JSON.stringify(request));
    /** @type {Answer} */
    const { status, body } = await new Promise((resolve, reject) => {
        if (waiting.push({ resolve, reject }) === 1) timeTheEngine();
        running ??= start();
        running.then(
            (worker) => worker.postMessage({ call, body: bytes }),
            () => halt("The engine in this file cannot be started. The file may be damaged: fetch another copy."),
        );
    });
    const text = new TextDecoder().decode(body);
    if (status !== 200) throw new ServerError(text, status);
    return text;
}

export function startStopButton() {
    stopButton.addEventListener("click", () => halt("Stopped, with no ruling. Change the text, or press Undo or New."));
    part("notices").append(stopButton);
}
