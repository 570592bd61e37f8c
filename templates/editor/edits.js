// Sends edits to the server one at a time, shows its replies, and keeps the history of the text.

/** @import { Edit, Reply } from "./types.js" */
import { lettering } from "./camera.js";
import { ask } from "./server.js";
import { onChange, state, tell, update } from "./state.js";

let queue = Promise.resolve();
let jobs = 0;

/**
 * Runs a job after all earlier ones, so that each starts from the text that the last one left.
 * @param {() => unknown} job
 */
export function enqueue(job) {
    jobs += 1;
    document.body.ariaBusy = "true";
    queue = queue.then(async () => {
        try {
            await job();
        } catch (error) {
            tell(error instanceof Error ? error.message : String(error));
        }
        jobs -= 1;
        document.body.ariaBusy = String(jobs > 0);
    });
    return queue;
}

/** @type {string[]} */
const past = [];
/** @type {string[]} */
const future = [];
let lastTyped = -Infinity;

const noteHistory = () => update({ canUndo: past.length > 0, canRedo: future.length > 0 });

/** @param {string} before */
function remember(before) {
    if (before === state.text) return;
    past.push(before);
    future.length = 0;
    lastTyped = -Infinity;
    noteHistory();
}

export function forgetHistory() {
    past.length = future.length = 0;
    noteHistory();
}

const moveInPicture = () => (state.mode === "move" ? state.move : null);

/**
 * Has the server change and judge some text, and shows the result.
 * @param {string} text
 * @param {Edit | null} edit
 * @param {number | null} move
 * @returns {Promise<boolean>} Whether the text is now the reply's.
 */
async function judge(text, edit = null, move = moveInPicture()) {
    const before = state.text;
    /** @type {Reply} */
    const reply = await ask("view", { file: state.file, text, edit, move, lettering: lettering() });
    if (state.text !== before) return false; // Typing has overtaken it.
    if (reply.refusal) {
        tell(reply.refusal);
        return false;
    }
    const view = reply.view ?? state.view;
    update({
        text: edit ? reply.text : text,
        problems: reply.problems,
        view,
        move: reply.view?.shown ?? Math.max(0, Math.min(state.move, (view?.moves.length ?? 0) - 1)),
        selection: reply.select ?? state.selection,
        message: edit ? "" : state.message,
    });
    if (reply.notice) tell(reply.notice);
    return true;
}

/** For use inside a job. */
export const judgeNow = () => judge(state.text);

/**
 * For use inside a job. It can be undone.
 * @param {string} text
 * @param {Edit | null} edit
 */
export async function changeNow(text, edit = null) {
    const before = state.text;
    const done = await judge(text, edit);
    if (done) remember(before);
    return done;
}

/** @param {Edit | (() => Edit | undefined)} edit A function if it depends on what earlier edits leave. */
export function apply(edit) {
    return enqueue(async () => {
        const made = typeof edit === "function" ? edit() : edit;
        if (made) await changeNow(state.text, made);
    });
}

/** @param {Partial<typeof state>} changes To the mode or the move, which need another picture. */
export function show(changes) {
    return enqueue(() => {
        update(changes);
        return judgeNow();
    });
}

let redrawWaits = false;

/** Many calls in a row make one request. */
function redrawSoon() {
    if (redrawWaits) return;
    redrawWaits = true;
    enqueue(() => {
        redrawWaits = false;
        return judgeNow();
    });
}

let lastLettering = lettering();
onChange(() => {
    if (lettering() === lastLettering) return;
    lastLettering = lettering();
    if (state.view) redrawSoon();
});

/** @param {string} text */
export function typed(text) {
    const before = state.text;
    update({ text });
    if (performance.now() - lastTyped > 1000) remember(before);
    lastTyped = performance.now();
    redrawSoon();
}

/**
 * @param {string[]} from
 * @param {string[]} to
 */
function travel(from, to) {
    return enqueue(async () => {
        const text = from.pop();
        if (text === undefined) return;
        to.push(state.text);
        lastTyped = -Infinity;
        update({ text, message: "" });
        noteHistory();
        await judgeNow();
    });
}

export const undo = () => travel(past, future);
export const redo = () => travel(future, past);

/** A run of edits that each replace the last, and are one step of the history. A slow reply skips those between. */
export class LiveEdit {
    /** @type {{text: string, move: number | null} | null} */
    #origin = null;
    /** @type {Edit | null} */
    #waiting = null;

    /** @param {Edit} edit */
    propose(edit) {
        const queued = this.#waiting !== null;
        this.#waiting = edit;
        if (queued) return;
        enqueue(() => {
            const latest = this.#waiting;
            this.#waiting = null;
            this.#origin ??= { text: state.text, move: moveInPicture() };
            return judge(this.#origin.text, latest, this.#origin.move);
        });
    }

    keep() {
        enqueue(() => this.#origin && remember(this.#origin.text));
    }

    abandon() {
        enqueue(() => this.#origin && judge(this.#origin.text, null, this.#origin.move));
    }
}
