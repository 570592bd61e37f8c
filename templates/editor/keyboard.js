// The editor's keys.

import { fit, table, zoom } from "./camera.js";
import { deleteSelection, editBase, nudge, setMode, turn } from "./commands.js";
import { isAsking } from "./dialog.js";
import { attributeAt, restoringFocus } from "./dom.js";
import { finishDraft } from "./drafting.js";
import { cancelDrag } from "./dragging.js";
import { redo, undo } from "./edits.js";
import { save } from "./saving.js";
import { state, update } from "./state.js";

/** @typedef {(() => unknown) | undefined} Action */

/**
 * @param {KeyboardEvent} event
 * @returns {Action}
 */
function chord(event) {
    const key = event.key.toLowerCase();
    if (key === "s") return save;
    if (attributeAt(event, "id") !== "text" && isTyping(event)) return undefined;
    return { z: event.shiftKey ? redo : undo, y: redo }[key];
}

/**
 * @param {KeyboardEvent} event
 * @returns {Action}
 */
function plainKey(event) {
    const step = event.shiftKey ? 10 : 1;
    return {
        arrowleft: () => nudge([-step, 0]),
        arrowright: () => nudge([step, 0]),
        arrowup: () => nudge([0, step]),
        arrowdown: () => nudge([0, -step]),
        "[": () => turn(-5),
        "]": () => turn(5),
        "{": () => turn(-45),
        "}": () => turn(45),
        c: state.mode === "setup" ? () => editBase("copy") : undefined,
        s: state.mode === "move" ? () => editBase("advance") : undefined,
        delete: deleteSelection,
        backspace: deleteSelection,
        enter: state.draft?.points.length ? finishDraft : undefined,
        escape: () => cancelDrag() || update({ draft: null, selection: null }),
        1: () => setMode("setup"),
        2: () => setMode("move"),
        "+": () => zoom(1.25),
        "=": () => zoom(1.25),
        "-": () => zoom(0.8),
        0: fit,
    }[event.key.toLowerCase()];
}

/** @param {KeyboardEvent} event */
function isTyping({ target }) {
    return target instanceof Element && target.matches("textarea, select, input:not([type=checkbox])");
}

export function startKeyboard() {
    addEventListener("keydown", (event) => {
        if (isAsking()) return;
        // AltGr, which some keyboards need for brackets, arrives as Ctrl and Alt together.
        const isChord = (event.ctrlKey && !event.altKey) || event.metaKey;
        const action = isChord ? chord(event) : !isTyping(event) && plainKey(event);
        if (!action) return;
        event.preventDefault();
        // A caption or a name that is being typed is taken when its box is left.
        if (action === save && attributeAt(event, "id") !== "text") table.focus({ preventScroll: true });
        action();
    });
    // On the body, because Chromium makes a tab stop of any SVG element that listens for the focus.
    document.body.addEventListener("focusin", (event) => {
        if (restoringFocus) return;
        for (const kind of /** @type {const} */ (["base", "terrain"])) {
            const name = attributeAt(event, `data-${kind}`);
            if (name && name !== state.selection?.name) update({ selection: { kind, name } });
        }
    });
}
