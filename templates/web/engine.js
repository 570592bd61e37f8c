// The page's end of the workers in which the engine runs.

/** @import { Answer } from "./worker.js" */
import { html, part } from "../editor/dom.js";
import { ServerError } from "../editor/server.js";

/** How long the engine may work, in ms, before the player is offered a way to stop it. */
const patience = 3000;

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

/** One worker, which is started when it is first asked something. */
class Engine {
    /** @type {Promise<Worker> | null} */
    #running = null;
    /** In the order that they asked. @type {{resolve(answer: Answer): void, reject(why: Error): void}[]} */
    #waiting = [];

    /** Called whenever it takes up a question, or has none left. */
    onProgress = () => {};

    get isBusy() {
        return this.#waiting.length > 0;
    }

    /**
     * Fails all that waits.
     * @param {string} why
     */
    halt(why) {
        this.#running?.then((worker) => worker.terminate(), () => {});
        this.#running = null;
        for (const { reject } of this.#waiting.splice(0)) reject(new ServerError(why, 500));
        this.onProgress();
    }

    async #start() {
        const [script, binary] = await Promise.all([unpacked("worker-script"), unpacked("engine-binary")]);
        const worker = new Worker(URL.createObjectURL(new Blob([script], { type: "text/javascript" })));
        worker.postMessage(binary, [binary]);
        return worker;
    }

    #started() {
        if (this.#running) return this.#running;
        const running = this.#start();
        // A worker that has been halted may still have a last word on its way.
        const isCurrent = () => this.#running === running;
        running.then((worker) => {
            worker.onmessage = ({ data }) => {
                if (isCurrent()) this.#waiting.shift()?.resolve(data);
                this.onProgress();
            };
            worker.onerror = ({ message }) => isCurrent() && this.halt(`The engine failed: ${message}`);
        }, () => this.halt("The engine in this file cannot be started. The file may be damaged: fetch another copy."));
        return (this.#running = running);
    }

    /**
     * @param {string} call
     * @param {Uint8Array} body
     * @returns {Promise<Answer>}
     */
    ask(call, body) {
        return new Promise((resolve, reject) => {
            if (this.#waiting.push({ resolve, reject }) === 1) this.onProgress();
            this.#started().then((worker) => worker.postMessage({ call, body }), () => {});
        });
    }
}

const judge = new Engine();
/** Finds the edges that a chosen base can reach. That takes many searches, which must not hold up a drag. */
const scout = new Engine();

/**
 * Throws `ServerError` if the engine refuses.
 * @param {string} call One of those in src/web/calls.cpp.
 * @param {object | Uint8Array} request
 * @returns {Promise<string>} JSON.
 */
export async function askEngine(call, request) {
    const bytes = request instanceof Uint8Array ? request : new TextEncoder().encode(JSON.stringify(request));
    const { status, body } = await (call === "options" ? scout : judge).ask(call, bytes);
    const text = new TextDecoder().decode(body);
    if (status !== 200) throw new ServerError(text, status);
    return text;
}

export function startStopButton() {
    const button = html("button", { id: "stop", hidden: "" }, "Stop judging");
    let timer = 0;
    judge.onProgress = () => {
        clearTimeout(timer);
        button.hidden = true;
        if (judge.isBusy) timer = setTimeout(() => (button.hidden = false), patience);
    };
    button.addEventListener("click", () => judge.halt("Stopped, with no ruling. Change the text, or use Undo."));
    part("notices").append(button);
}
