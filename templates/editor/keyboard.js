// The editor's keys.

import { abandonBox } from "./boxes.js";
import { fit, table, zoom } from "./camera.js";
import {
    deleteSelection, editBase, nudge, redo, removeCorner, selectBase, setMode, showMoveOf, toggleRuler, turn, undo,
} from "./commands.js";
import { isAsking } from "./dialog.js";
import { attributeAt, part } from "./dom.js";
import { dropLastCorner, finishDraft } from "./drafting.js";
import { cancelDrag } from "./dragging.js";
import { apply, show } from "./edits.js";
import { closeMenu } from "./header.js";
import { save } from "./saving.js";
import { isMoving, state, update } from "./state.js";

/** @typedef {(() => unknown) | undefined} Action */

/** @type {(event: Event, selector: string) => boolean} */
const isIn = ({ target }, selector) => target instanceof Element && target.closest(selector) !== null;

/**
 * Every box is part of the scene, so the scene's history serves them all.
 * @param {KeyboardEvent} event
 * @returns {Action}
 */
function chord(event) {
    return { s: () => save(event.shiftKey), z: event.shiftKey ? redo : undo, y: redo }[event.key.toLowerCase()];
}

/**
 * Selects the base or terrain that has the focus, if any has.
 * @param {KeyboardEvent} event
 */
function selectFocused(event) {
    const [base, name] = [attributeAt(event, "data-base"), isIn(event, "#table") && attributeAt(event, "data-terrain")];
    if (name && name !== state.chosen.selection?.name) show({ selection: { kind: "terrain", name } });
    if (!base) return;
    selectBase(base);
    showMoveOf(base);
}

const deleting = () => dropLastCorner() || removeCorner() || deleteSelection();

/**
 * The keys that change what is selected. They leave alone the panes where the same keys scroll or choose.
 * @param {KeyboardEvent} event
 * @returns {Action}
 */
function editingKey(event) {
    const key = event.key.toLowerCase();
    if (isIn(event, "#moves") && ["delete", "backspace"].includes(key)) return () => apply({ do: "delete-move" });
    if (isIn(event, "#ruling, #source, #move-tools, #file-menu")) return undefined;
    const step = event.shiftKey ? 10 : 1;
    const onPiece = isIn(event, ".piece") ? () => {} : undefined;
    const action = {
        arrowleft: () => nudge([-step, 0]),
        arrowright: () => nudge([step, 0]),
        arrowup: () => nudge([0, step]),
        arrowdown: () => nudge([0, -step]),
        "[": () => turn(-5),
        "]": () => turn(5),
        "{": () => turn(-45),
        "}": () => turn(45),
        c: isMoving() ? undefined : () => editBase("copy"),
        s: isMoving() ? () => editBase("advance") : undefined,
        delete: deleting,
        backspace: deleting,
        enter: state.draft?.points.length ? finishDraft : onPiece,
        " ": onPiece,
    }[key];
    return action && (() => {
        selectFocused(event);
        // The selection may now pass to another base, and the next key must not take it back.
        if (onPiece) table.focus({ preventScroll: true });
        action();
    });
}

function escape() {
    if (closeMenu() || cancelDrag()) return;
    update({ draft: null, ruler: null, picking: false });
    show({ selection: null });
}

/** From the selected piece, Tab leads to its tools. */
function toTools() {
    const tools = [...part("bar").querySelectorAll("input, select, button")];
    const first = tools.find((tool) => tool instanceof HTMLElement && tool.offsetParent !== null);
    return first instanceof HTMLElement ? () => first.focus() : undefined;
}

/**
 * @param {KeyboardEvent} event
 * @returns {Action}
 */
function plainKey(event) {
    const { key, target } = event;
    if (key === "Tab") return !event.shiftKey && (target === table || isIn(event, ".selected")) ? toTools() : undefined;
    if (!isIn(event, "textarea, select, input:not([type=checkbox])")) {
        return editingKey(event) ?? {
            escape,
            1: () => setMode("setup"),
            2: () => setMode("move"),
            r: toggleRuler,
            "+": () => zoom(1.25),
            "=": () => zoom(1.25),
            "-": () => zoom(0.8),
            0: fit,
        }[key.toLowerCase()];
    }
    if (isIn(event, "#file-menu")) return key === "Escape" ? closeMenu : undefined;
    if (!(target instanceof HTMLInputElement) || event.isComposing) return undefined;
    const leave = () => table.focus({ preventScroll: true });
    return { Enter: leave, Escape: () => [abandonBox(target), leave()] }[key];
}

export function startKeyboard() {
    addEventListener("keydown", (event) => {
        if (isAsking()) return;
        // AltGr, which some keyboards need for brackets, arrives as Ctrl and Alt together.
        const isChord = (event.ctrlKey && !event.altKey) || event.metaKey;
        const action = isChord ? chord(event) : plainKey(event);
        if (!action) return;
        event.preventDefault();
        action();
    });
    // The browser's own Undo, from its menu or a shake of the phone, knows nothing of edits made on the table.
    addEventListener("beforeinput", (event) => {
        const action = { historyUndo: undo, historyRedo: redo }[event.inputType];
        if (!action || isAsking()) return;
        event.preventDefault();
        action();
    });
}
