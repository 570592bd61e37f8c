// What the buttons and the keys do to the selection.

/** @import { Edit, Footprint, Point, Pose } from "./types.js" */
import { fit, inMm, isInView } from "./camera.js";
import { input } from "./dom.js";
import { apply, show } from "./edits.js";
import { centre, plus, turnedTo } from "./geometry.js";
import { currentMove, selectedBase, selectedTerrain, state, update } from "./state.js";

/**
 * How far, in mm, a dragged base may jump in order to snap.
 * @param {PointerEvent} event
 */
export function snapReach(event) {
    if (event.altKey || !input("snapping").checked) return 0;
    return Math.min(inMm(event.pointerType === "touch" ? 16 : 12), 12);
}

/**
 * The edit that puts a base somewhere: at the start, or at the end of its move, according to the mode.
 * @param {string} name
 * @param {Pose} pose
 * @param {number} reach
 * @returns {Edit}
 */
export function placing(name, { at, facing }, reach) {
    const together = input("together").checked;
    return { do: state.mode === "setup" ? "place" : "move", name, at, facing, reach, together };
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

/** @param {(base: Footprint) => Pose} change */
function changePose(change) {
    return applyAndReveal(() => {
        const base = selectedBase();
        return base && placing(base.name, change(base), 0);
    });
}

/** @param {Point} by */
export function nudge(by) {
    if (state.selection?.kind === "base") return changePose((base) => ({ ...base, at: plus(base.at, by) }));
    return apply(() => {
        const piece = selectedTerrain();
        return piece && { do: "reshape", name: piece.name, points: piece.points.map((point) => plus(point, by)) };
    });
}

/** @param {number} degrees Clockwise. */
export const turn = (degrees) => changePose((base) => turnedTo(base, base.facing + degrees));

/**
 * @param {string} action
 * @param {Record<string, unknown>} details
 */
export function editBase(action, details = {}) {
    const base = selectedBase();
    return base && applyAndReveal({ do: action, name: base.name, together: input("together").checked, ...details });
}

export function deleteSelection() {
    const { selection, mode } = state;
    if (mode === "move") return apply(() => currentMove() && { do: "delete-move", move: state.move });
    update({ selection: null });
    return selection && apply({ do: selection.kind === "base" ? "delete" : "delete-terrain", name: selection.name });
}

/** @param {"setup" | "move"} mode */
export const setMode = (mode) => show({ mode, draft: null, selection: null });
