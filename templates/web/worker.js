// Runs the engine away from the page, which stays in use however long a search takes. src/web is the other side.

/** @typedef {{call: string, body: Uint8Array}} Question */
/** @typedef {{status: number, body: Uint8Array}} Answer */

const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
const ruler = /** @type {OffscreenCanvasRenderingContext2D} */ (new OffscreenCanvas(1, 1).getContext("2d"));

const families = ['"Liberation Sans", Arial, sans-serif', '"Liberation Mono", "Courier New", monospace'];
/** Large, so that a width rounded to whole pixels is near enough. */
const emPixels = 1000;
const widthsKept = 10_000;
/** @type {Map<string, number>} */
const widths = new Map();

const host = {
    /** The bytes on their way into the engine, or out of it. @type {Uint8Array} */
    held: new Uint8Array(),

    /**
     * @param {Uint8Array} bytes
     * @param {number} bold
     * @param {number} italic
     * @param {number} mono
     */
    width(bytes, bold, italic, mono) {
        const text = decoder.decode(bytes);
        const key = `${bold}${italic}${mono}${text}`;
        if (!widths.has(key)) {
            if (widths.size === widthsKept) widths.clear();
            ruler.font = `${italic ? "italic " : ""}${bold ? "bold " : ""}${emPixels}px ${families[mono]}`;
            widths.set(key, ruler.measureText(text).width / emPixels);
        }
        return widths.get(key);
    },

    /**
     * @param {Uint8Array} bytes
     * @param {number} words
     */
    segment(bytes, words) {
        const segmenter = new Intl.Segmenter("und", { granularity: words ? "word" : "grapheme" });
        /** @type {string[]} */
        const parts = [];
        for (const { segment } of segmenter.segment(decoder.decode(bytes))) {
            // Punctuation stays with the word that it opens or follows.
            const opened = parts.length > 0 && /[\p{Ps}\p{Pi}]$/u.test(parts[parts.length - 1]);
            const follows = parts.length > 0 && /^[^\p{L}\p{N}\p{Ps}\p{Pi}]/u.test(segment);
            parts.push(words && (opened || follows) ? parts.pop() + segment : segment);
        }
        host.held = encoder.encode(parts.map((part) => `${part}\0`).join(""));
        return host.held.length;
    },
};

/**
 * Emscripten's loader, which comes before this script in the worker.
 * @type {(settings: object) => Promise<{_answer_request: (size: number) => number}>}
 */
const createEngine = Reflect.get(globalThis, "createEngine");
/** @type {ReturnType<typeof createEngine> | undefined} */
let engine;

// The first message is the engine itself. Each after it is a question, and they are answered in order.
addEventListener("message", async (/** @type {MessageEvent<ArrayBuffer | Question>} */ { data }) => {
    if (data instanceof ArrayBuffer) {
        engine = createEngine({ host, wasmBinary: data, locateFile: String });
        return;
    }
    try {
        const { _answer_request: answer } = await /** @type {NonNullable<typeof engine>} */ (engine);
        const name = encoder.encode(`${data.call}\n`);
        host.held = new Uint8Array(name.length + data.body.length);
        host.held.set(name);
        host.held.set(data.body, name.length);
        const status = answer(host.held.length);
        postMessage({ status, body: host.held });
    } catch (error) {
        reportError(error); // The page starts another engine.
    }
});

export {};
