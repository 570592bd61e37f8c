// A ruler to lay between any two points of the table. It changes nothing in the scene.

/** @import { Drag } from "./dragging.js" */
/** @import { Point } from "./types.js" */
import { inMm, onTable } from "./camera.js";
import { snapReach } from "./commands.js";
import { button } from "./dom.js";
import { corners, distance, edgesOf, midway, nearestOn, plus } from "./geometry.js";
import { knob, label, layer, line } from "./marks.js";
import { currentMove, isMoving, onChange, state, update } from "./state.js";

/**
 * Where a pointer is; or else, if one is near: a corner, the point of an edge that is nearest to the ruler's other
 * end, or any point of an edge.
 * @param {PointerEvent} event
 * @param {Point} [other]
 */
function endAt(event, other) {
    const point = onTable(event);
    const { bases = [], terrain = [] } = state.view ?? {};
    const starts = isMoving() ? (currentMove()?.rulings ?? []).map(({ start }) => start) : [];
    const shapes = [...[...bases, ...starts].map((base) => ({ points: corners(base), closed: true })), ...terrain];
    const edges = shapes.flatMap(edgesOf);
    /** @param {Point} from */
    const feet = (from) => edges.map(([a, b]) => nearestOn(a, b, from));
    const [near] = [edges.flat(), feet(other ?? point), feet(point)].flatMap((points) => points
        .filter((each) => distance(each, point) < snapReach(event))
        .sort((a, b) => distance(a, point) - distance(b, point)));
    return near ?? point;
}

/**
 * It is laid in one drag, or by a tap at each end.
 * @param {PointerEvent} press
 * @returns {Drag}
 */
export function measuring(press) {
    const first = state.ruler?.length === 1 ? state.ruler[0] : undefined;
    const end = endAt(press, first);
    return {
        move: (event) => update({ ruler: [end, endAt(event, end)] }),
        tap: () => update({ ruler: first ? [first, end] : [end] }),
    };
}

/** @param {Point[]} ends */
function reading([from, to]) {
    const mm = distance(from, to);
    const words = `${Number(mm.toFixed(1))} mm, ${Math.round(mm / (state.view?.pace ?? 1))}p`;
    return [line([from, to], { class: "dimension" }), label(plus(midway(from, to), [0, inMm(14)]), words, "reading")];
}

export function startRuler() {
    onChange(() => {
        const ends = state.ruler ?? [];
        button("ruler").ariaPressed = String(state.ruler !== null);
        layer("tape").replaceChildren(...ends.map((end) => knob(end, 3, {})), ...(ends[1] ? reading(ends) : []));
    });
}
