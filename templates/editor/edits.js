// Sends edits to the server one at a time, and shows its replies.

/** @import { Moment } from "./history.js" */
/** @import { Chosen, Edit, Reply } from "./types.js" */
import { lettering } from "./camera.js";
import { now, remember, travel } from "./history.js";
import { ServerError, ask } from "./server.js";
import { onChange, state, tell, update } from "./state.js";

let queue = Promise.resolve();
let jobs = 0;
let retry = 0;

/** What has been typed in boxes and has yet to reach the text. It waits for a server that is away. @type {Set<Run>} */
export const unwritten = new Set();

/** @param {() => unknown} job */
async function attempt(job) {
    try {
        await job();
    } catch (error) {
        if (!(error instanceof ServerError && error.status === 0)) {
            return tell(error instanceof Error ? error.message : String(error));
        }
        update({ silence: error.message });
        clearTimeout(retry);
        retry = setTimeout(redrawSoon, 1000);
    }
}

/**
 * Runs a job after all earlier ones, so that each starts from the text that the last one left.
 * @param {() => unknown} job
 */
export function enqueue(job) {
    jobs += 1;
    document.body.ariaBusy = "true";
    queue = queue.then(async () => {
        for (const run of [...unwritten]) await attempt(() => run.send());
        await attempt(job);
        jobs -= 1;
        document.body.ariaBusy = String(jobs > 0);
    });
    return queue;
}

/**
 * The fields that tell the server which scene is meant, and what is being looked at.
 * @param {string} text
 * @param {Chosen} chosen
 */
export function aboutScene(text, chosen) {
    const { mode, selection, neighbour } = chosen;
    const [move, selected] = [mode === "move" ? chosen.move : null, selection?.kind === "base" ? selection.name : null];
    return { file: state.file, carried: state.carried, text, move, selected, neighbour, with: chosen.with };
}

/**
 * Has the server change and judge some text, and shows the result.
 * @param {string} text
 * @param {Edit | null} edit
 * @param {Chosen} before What was chosen in that text.
 * @param {Chosen} chosen Takes what is chosen afterwards.
 * @returns {Promise<"done" | "refused" | "overtaken">}
 */
async function judge(text, edit, before, chosen) {
    const shown = state.text;
    /** @type {Reply} */
    const reply = await ask("view", { ...aboutScene(text, before), edit, lettering: lettering() });
    state.silence = "";
    if (state.text !== shown) return "overtaken";
    if (reply.refusal) {
        tell(reply.refusal);
        return "refused";
    }
    const view = reply.view ?? state.view;
    chosen.move = reply.view?.shown ?? Math.max(0, Math.min(before.move, (view?.moves.length ?? 0) - 1));
    const [was, selection] = [before.selection?.name, reply.select ?? before.selection];
    // The selection changes its name, or passes to a new base.
    chosen.with = selection?.name === was ? before.with : [];
    chosen.selection = selection;
    const judged = edit ? reply.text : text;
    const message = edit ? "" : state.message;
    update({ text: judged, judged, problems: reply.problems, passes: reply.passes, view, message });
    if (reply.notice) tell(reply.notice);
    return "done";
}

/** For use inside a job. */
export const judgeNow = () => judge(state.text, null, state.chosen, state.chosen);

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

/**
 * Edits that each replace the last, and are one step of the history: a drag, or the typing in a box. A slow reply
 * skips those between. They concern what was chosen when the run began, whatever is chosen by the time they are sent.
 */
export class Run {
    chosen = state.chosen;
    /** What each edit starts from. @type {Moment | null} */
    origin = null;
    /** The text that the last one left. @type {string | null} */
    result = null;
    /** @type {Edit | null} */
    waiting = null;
    #queued = false;

    /** Whether it has the last word on the text, and on what is still chosen. */
    get isCurrent() {
        return this.chosen === state.chosen && (this.waiting !== null || this.result === state.text);
    }

    /** @param {Edit} edit */
    propose(edit) {
        this.waiting = edit;
        if (this.#queued) return;
        this.#queued = true;
        enqueue(async () => {
            this.#queued = false;
            const sent = this.waiting;
            try {
                await this.send();
            } finally {
                if (this.waiting === sent && !unwritten.has(this)) this.waiting = null;
            }
        });
    }

    /**
     * Proposes what a box now says. The scene is unsaved from this instant, and a refusal puts back what it said first.
     * @param {Edit} edit
     */
    write(edit) {
        unwritten.add(this);
        this.propose(edit);
        update({ unwritten: unwritten.size });
    }

    /**
     * For use inside a job.
     * @returns {Promise<boolean>} Whether the edit was made.
     */
    async send() {
        const edit = this.waiting;
        if (!edit) return false;
        try {
            const done = await this.#make(edit);
            if (!done && unwritten.has(this)) await this.#goBack();
            this.#finish(edit);
            return done;
        } catch (error) {
            if (!(error instanceof ServerError && error.status === 0)) this.#finish(edit);
            throw error;
        }
    }

    /** @param {Edit} edit */
    async #make(edit) {
        for (;;) {
            // If anything else has changed the text meanwhile, the edit is made on top of that.
            if (!this.origin || this.result !== state.text) this.origin = now(this.chosen);
            this.result = state.text;
            const { text, chosen } = this.origin;
            const about = { name: chosen.selection?.name, move: chosen.move, with: chosen.with };
            const outcome = await judge(text, { ...about, ...edit }, chosen, this.chosen);
            if (outcome === "overtaken") continue;
            this.result = state.text;
            remember(this.origin);
            return outcome === "done";
        }
    }

    /** @param {Edit | null} edit The one that no longer waits. */
    #finish(edit) {
        if (this.waiting !== edit) return;
        this.waiting = null;
        if (unwritten.delete(this)) update({ unwritten: unwritten.size });
    }

    async #goBack() {
        if (!this.origin || this.result !== state.text || this.result === this.origin.text) return;
        if ((await judge(this.origin.text, null, this.origin.chosen, this.chosen)) !== "done") return;
        this.result = state.text;
        remember(this.origin);
    }

    abandon() {
        this.#finish(this.waiting);
        return enqueue(() => this.#goBack());
    }
}

/**
 * For use inside a job. It can be undone.
 * @param {Edit} edit
 */
export function applyNow(edit, run = new Run()) {
    run.waiting = edit;
    return run.send();
}

/**
 * @param {Edit | (() => Edit)} edit A function if it depends on what earlier edits leave.
 * @returns {Promise<boolean>} Whether it was made.
 */
export async function apply(edit) {
    const run = new Run();
    let done = false;
    await enqueue(async () => {
        done = await applyNow(typeof edit === "function" ? edit() : edit, run);
    });
    return done;
}

/**
 * Takes the player's choice at once, and asks for the picture that goes with it.
 * @param {Partial<Chosen>} changes
 */
export function show(changes) {
    const fresh = "selection" in changes ? { with: [], neighbour: null, corner: null } : {};
    const chosen = { ...state.chosen, ...fresh, ...changes };
    if (JSON.stringify(chosen) === JSON.stringify(state.chosen)) return;
    update({ chosen });
    redrawSoon();
}

let lastLettering = lettering();
onChange(() => {
    if (lettering() === lastLettering) return;
    lastLettering = lettering();
    if (state.view) redrawSoon();
});

/** Keys pressed within a second of each other are one step of the history. */
let burst = { before: now(), text: "", time: -Infinity };

/** @param {string} text */
export function typed(text) {
    const goesOn = burst.text === state.text && performance.now() - burst.time < 1000;
    burst = { before: goesOn ? burst.before : now(), text, time: performance.now() };
    update({ text });
    remember(burst.before);
    redrawSoon();
}

/** @param {"back" | "forward"} way */
export function retrace(way) {
    return enqueue(() => {
        const stranded = [...unwritten].at(-1);
        if (stranded && way === "back") return void stranded.abandon();
        travel(way);
        return judgeNow();
    });
}
