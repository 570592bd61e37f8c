// Turns presses on the table into edits, or into movements of the camera.

/** @import { Drag } from "./dragging.js" */
/** @import { Edit, Footprint, Point, Terrain } from "./types.js" */
import { onTable, pan, table, zoom } from "./camera.js";
import { placing, snapReach } from "./commands.js";
import { attributeAt } from "./dom.js";
import { addCorner, stretching } from "./drafting.js";
import { cancelDrag, follow } from "./dragging.js";
import { LiveEdit, show } from "./edits.js";
import { bearing, centre, distance, minus, plus, turnedTo } from "./geometry.js";
import { currentMove, selectedBase, selectedTerrain, state, update } from "./state.js";

/**
 * A drag during which the text and the ruling follow the pointer.
 * @param {(event: PointerEvent) => Edit} editAt
 * @returns {Drag}
 */
function editing(editAt) {
    const live = new LiveEdit();
    return {
        move: (event) => live.propose(editAt(event)),
        drop() {
            live.keep();
            update({ held: null, draft: null });
        },
        cancel() {
            live.abandon();
            update({ held: null });
        },
    };
}

/**
 * @param {string} name
 * @param {Footprint} base
 * @param {Point} grip
 */
function sliding(name, base, grip) {
    return editing((event) => {
        const held = { ...base, at: plus(base.at, minus(onTable(event), grip)) };
        update({ held });
        return placing(name, held, snapReach(event));
    });
}

/**
 * @param {string} name
 * @param {Footprint} base
 * @param {number} handle The bearing of the handle from the base's own front.
 */
function turning(name, base, handle) {
    return editing((event) => {
        const exact = bearing(centre(base), onTable(event)) - handle;
        const notch = Math.round(exact / 45) * 45;
        const held = turnedTo(base, snapReach(event) > 0 && Math.abs(exact - notch) < 6 ? notch : Math.round(exact));
        update({ held });
        return placing(name, held, 0);
    });
}

/**
 * @param {Terrain} piece
 * @param {Point} grip
 * @param {number} [corner] Without it, the whole piece moves.
 */
function reshaping({ name, points }, grip, corner) {
    return editing((event) => {
        const [x, y] = minus(onTable(event), grip).map(Math.round);
        const moved = points.map((point, index) => ((corner ?? index) === index ? plus(point, [x, y]) : point));
        return { do: "reshape", name, points: moved };
    });
}

/**
 * Brings a base's own move into the picture, if it has one.
 * @param {string} name
 */
function showMoveOf(name) {
    const hasIt = (state.view?.moves ?? []).map((move) => move.rulings.some((ruling) => ruling.name === name));
    if (state.mode === "move" && !hasIt[state.move] && hasIt.includes(true)) show({ move: hasIt.lastIndexOf(true) });
}

/**
 * Selects what was pressed, and says what dragging it does.
 * @param {PointerEvent} press
 * @returns {Drag}
 */
function dragFrom(press) {
    const grip = onTable(press);
    const { draft } = state;
    if (draft) {
        const stretch = editing((event) => stretching(draft.kind, grip, onTable(event)));
        const tap = () => addCorner(grip);
        return draft.points.length === 0 ? { ...stretch, tap } : { move() {}, drop: tap, tap };
    }

    const [started, corner, terrain] = ["start", "corner", "terrain"].map((key) => attributeAt(press, `data-${key}`));
    const name = attributeAt(press, "data-base") || started;
    const turns = attributeAt(press, "data-turn");
    if (name) update({ selection: { kind: "base", name } });
    if (terrain) update({ selection: { kind: "terrain", name: terrain } });

    const base = selectedBase();
    if (base && turns) return turning(base.name, base, Number(turns));
    if (base && name) {
        const from = currentMove()?.rulings.find((ruling) => ruling.name === started)?.start ?? base;
        return { ...sliding(name, from, grip), tap: () => showMoveOf(name) };
    }
    const piece = selectedTerrain();
    if (piece && (terrain || corner)) return reshaping(piece, grip, corner ? Number(corner) : undefined);
    return { move: (event) => pan(minus(grip, onTable(event))), tap: () => update({ selection: null }) };
}

/** The last event of each finger on the table. @type {Map<number, PointerEvent>} */
const fingers = new Map();

/** @param {PointerEvent} event */
function pinch(event) {
    const before = fingers.get(event.pointerId);
    if (!before) return;
    fingers.set(event.pointerId, event);
    const other = [...fingers.values()].find((finger) => finger !== event);
    if (!other) return;
    const pivot = onTable(other);
    zoom(distance(pivot, onTable(event)) / distance(pivot, onTable(before)) || 1, pivot);
}

export function startGestures() {
    table.addEventListener("pointerdown", (press) => {
        if (press.button !== 0) return;
        // What was pressed is soon redrawn, so the table itself takes the focus and the rest of the gesture.
        press.preventDefault();
        table.focus({ preventScroll: true });
        table.setPointerCapture(press.pointerId);
        if (press.pointerType === "touch") fingers.set(press.pointerId, press);
        if (fingers.size > 1) cancelDrag();
        else follow(press, dragFrom(press));
    });
    // Otherwise Chromium takes a quick drag for a fling, and swallows the next tap in order to stop it.
    table.addEventListener("touchstart", (event) => event.preventDefault(), { passive: false });
    addEventListener("pointermove", pinch);
    addEventListener("pointerup", (event) => fingers.delete(event.pointerId));
    addEventListener("pointercancel", (event) => fingers.delete(event.pointerId));
    table.addEventListener("wheel", (event) => {
        event.preventDefault();
        zoom(Math.exp(-Math.max(-100, Math.min(event.deltaY, 100)) / (event.ctrlKey ? 100 : 500)), onTable(event));
    }, { passive: false });
}
