// What the buttons and the keys do to the selection.

/** @import { Edit, Point } from "./types.js" */
import { fit, inMm, isInView } from "./camera.js";
import { input } from "./dom.js";
import { dropLastCorner } from "./drafting.js";
import { cancelDrag } from "./dragging.js";
import { Run, apply, retrace, show } from "./edits.js";
import { centre } from "./geometry.js";
import { company, currentMove, isMoving, ownMove, selectedBase, selectedTerrain, state, update } from "./state.js";

/**
 * How far, in mm, a dragged base may jump in order to snap.
 * @param {PointerEvent} event
 */
export function snapReach(event) {
    if (event.altKey || !input("snapping").checked) return 0;
    return Math.min(inMm(event.pointerType === "touch" ? 16 : 12), 12);
}

/**
 * Makes an edit whose result may lie off the screen.
 * @param {Parameters<typeof apply>[0]} edit
 */
export async function applyAndReveal(edit) {
    await apply(edit);
    const base = selectedBase();
    if (base && !isInView(centre(base))) fit();
}

/**
 * @param {string} action
 * @param {Record<string, unknown>} details
 */
export const editBase = (action, details = {}) => selectedBase() && applyAndReveal({ do: action, ...details });

/** @param {Point} by To the right and ahead: in a base's own directions, or for terrain in the table's. */
export function nudge(by) {
    if (selectedTerrain()) return apply({ do: "nudge-terrain", by });
    return editBase(isMoving() ? "nudge-move" : "nudge", { by });
}

/** Turns in a row are one edit, so a base that was pushed aside to make room goes back as it is turned back. */
let turns = { run: new Run(), total: 0 };

/** @returns {(degrees: number) => void} Turns the selection so far clockwise from where it is now. */
export function startTurn() {
    if (!turns.run.isCurrent) turns = { run: new Run(), total: 0 };
    const [turning, before, action] = [turns, turns.total, isMoving() ? "turn-move" : "turn"];
    return (degrees) => {
        turning.total = before + degrees;
        turning.run.propose({ do: action, by: turning.total });
    };
}

/** @param {number} degrees Clockwise. */
export const turn = (degrees) => selectedBase() && startTurn()(degrees);

export function removeCorner() {
    const { corner } = state.chosen;
    show({ corner: null });
    return corner !== null && apply({ do: "remove-corner", corner });
}

export function deleteSelection() {
    const { selection } = state.chosen;
    if (!selection) return;
    if (isMoving()) return editBase("delete-own-move");
    apply({ do: selection.kind === "base" ? "delete" : "delete-terrain" });
    show({ selection: null });
}

/** @param {string[]} names The selected base, and those that are to go with it. */
export function setCompany(names) {
    const hadMove = ownMove();
    show({ with: names.length > 1 ? names : [] });
    if (hadMove) apply({ do: "regroup" });
}

/**
 * Adds a base to the selection, or takes it out.
 * @param {string} name
 */
export function pick(name) {
    const names = company().map((base) => base.name);
    if (name === selectedBase()?.name) return;
    setCompany(names.includes(name) ? names.filter((each) => each !== name) : [...names, name]);
}

/**
 * Selects a base. One of those that are already selected keeps the rest.
 * @param {string} name
 */
export function selectBase(name) {
    if (name === selectedBase()?.name) return;
    show({ selection: { kind: "base", name }, with: state.chosen.with.includes(name) ? state.chosen.with : [] });
}

/**
 * Brings a base's last move of this bound into the picture, unless one of its moves is there.
 * @param {string} name
 */
export function showMoveOf(name) {
    const hasIt = (state.view?.moves ?? []).map(({ bound, rulings }) =>
        bound === currentMove()?.bound && rulings.some((ruling) => ruling.name === name));
    if (isMoving() && !hasIt[state.chosen.move] && hasIt.includes(true)) show({ move: hasIt.lastIndexOf(true) });
}

/** @param {"setup" | "move"} mode */
export function setMode(mode) {
    update({ draft: null, ruler: null, picking: false, pane: "tools" });
    show({ mode, selection: null });
}

export const toggleRuler = () => update({ ruler: state.ruler ? null : [], draft: null });
export const undo = () => cancelDrag() || dropLastCorner() || retrace("back");
export const redo = () => cancelDrag() || retrace("forward");
