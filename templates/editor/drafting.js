// Drawing new terrain, corner by corner or in one drag.

/** @import { Edit, Point } from "./types.js" */
import { inMm, viewCentre } from "./camera.js";
import { apply } from "./edits.js";
import { distance, plus } from "./geometry.js";
import { state, update } from "./state.js";

/** @param {string} kind */
const isLine = (kind) => kind === "fortification" || kind === "road";

/**
 * The edit that adds a straight wall or road, or an upright rectangle of anything else.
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

/**
 * A shape that is refused comes back, to be mended.
 * @param {Point[]} closing Corners to add to it.
 */
export async function finishDraft(closing = []) {
    const { draft } = state;
    if (!draft || !canFinishDraft()) return;
    update({ draft: null });
    const done = await apply({ do: "add-terrain", kind: draft.kind, points: [...draft.points, ...closing] });
    if (!done && !state.draft && state.chosen.mode === "setup") update({ draft });
}

/** @returns {boolean} Whether there was one. */
export function dropLastCorner() {
    if (!state.draft?.points.length) return false;
    update({ draft: { ...state.draft, points: state.draft.points.slice(0, -1) } });
    return true;
}

/**
 * A click on the last corner finishes the shape, and one on the first closes it.
 * @param {Point} point
 * @param {number} reach How near to a corner is on it, in pixels.
 */
export function addCorner(point, reach) {
    if (!state.draft) return;
    const { kind, points } = state.draft;
    const [onFirst, onLast] = [points[0], points.at(-1)].map((end) => end && distance(end, point) < inMm(reach));
    if (onLast) finishDraft();
    else if (onFirst) finishDraft(isLine(kind) && points.length > 2 ? [points[0]] : []);
    else update({ draft: { kind, points: [...points, point] } });
}
