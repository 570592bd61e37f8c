// Drawing new terrain, corner by corner or in one drag.

/** @import { Edit, Point } from "./types.js" */
import { inMm, viewCentre } from "./camera.js";
import { apply } from "./edits.js";
import { distance, plus } from "./geometry.js";
import { state, update } from "./state.js";

/** @param {string} kind */
const isLine = (kind) => kind === "fortification";

/**
 * The edit that adds a straight wall, or an upright rectangle of anything else.
 * @param {string} kind
 * @param {Point} from
 * @param {Point} to
 * @returns {Edit}
 */
export function stretching(kind, from, to) {
    const points = isLine(kind) ? [from, to] : [from, [to[0], from[1]], to, [from[0], to[1]]];
    return { do: "add-terrain", kind, points };
}

/**
 * For the keyboard, which cannot point at corners.
 * @param {string} kind
 */
export function addPlainTerrain(kind) {
    return apply(stretching(kind, plus(viewCentre(), [-30, 50]), plus(viewCentre(), [30, isLine(kind) ? 50 : 90])));
}

export function canFinishDraft() {
    return state.draft !== null && state.draft.points.length >= (isLine(state.draft.kind) ? 2 : 3);
}

export function finishDraft() {
    if (!canFinishDraft()) return;
    apply({ do: "add-terrain", ...state.draft });
    update({ draft: null });
}

/**
 * A click on the first corner or the last one finishes the shape.
 * @param {Point} point
 */
export function addCorner(point) {
    if (!state.draft) return;
    const { kind, points } = state.draft;
    const ends = [...points.slice(0, 1), ...points.slice(-1)];
    if (ends.some((end) => distance(end, point) < inMm(10))) finishDraft();
    else update({ draft: { kind, points: [...points, point] } });
}
