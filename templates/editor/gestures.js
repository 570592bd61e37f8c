// Turns presses on the table into edits, or into movements of the camera.

/** @import { Drag } from "./dragging.js" */
/** @import { Base, Edit, Footprint, Point, Terrain } from "./types.js" */
import { onTable, pan, table, zoom } from "./camera.js";
import { editBase, pick, selectBase, showMoveOf, snapReach, startTurn } from "./commands.js";
import { attributeAt } from "./dom.js";
import { addCorner, stretching } from "./drafting.js";
import { cancelDrag, follow, slack } from "./dragging.js";
import { Run, apply, show } from "./edits.js";
import { bearing, centre, corners, distance, enclosing, minus, plus, seenFrom, turnBetween } from "./geometry.js";
import { measuring } from "./ruler.js";
import { company, currentMove, isMoving, selectedBase, selectedTerrain, state, turningBases, update } from "./state.js";

/**
 * A drag during which the text and the ruling follow the pointer.
 * @param {(event: PointerEvent) => Edit} editAt
 * @returns {Drag}
 */
function editing(editAt) {
    const run = new Run();
    return {
        move: (event) => run.propose(editAt(event)),
        drop: () => update({ held: null, draft: null }),
        cancel() {
            run.abandon();
            update({ held: null });
        },
    };
}

/**
 * @param {Footprint} base The one that is taken hold of.
 * @param {Footprint[]} all With those that go along.
 * @param {Point} grip
 */
function sliding(base, all, grip) {
    const action = isMoving() ? "move" : "place";
    return editing((event) => {
        const by = minus(onTable(event), grip);
        update({ held: all.map((each) => ({ ...each, at: plus(each.at, by) })) });
        return { do: action, at: plus(base.at, by), facing: base.facing, reach: snapReach(event) };
    });
}

/**
 * A base turns about its centre. A group that is moving wheels about the front corner that its handle is drawn to.
 * @param {Base} base
 * @param {Point} grip
 * @returns {Drag}
 */
function turning(base, grip) {
    const body = enclosing(turningBases());
    const wheels = isMoving() && company().length > 1;
    const turnBy = startTurn();
    return {
        move(event) {
            const pointer = onTable(event);
            const toRight = seenFrom(body, pointer)[0] > seenFrom(body, grip)[0];
            const pivot = wheels ? corners(body)[Number(toRight)] : centre(base);
            const swung = turnBetween(bearing(pivot, grip), bearing(pivot, pointer));
            const exact = wheels && swung > 0 !== toRight ? 0 : swung;
            const notch = Math.round((body.facing + exact) / 45) * 45 - body.facing;
            update({ held: [] });
            turnBy(snapReach(event) > 0 && Math.abs(exact - notch) < (wheels ? 2 : 6) ? notch : Math.round(exact));
        },
        drop: () => update({ held: null }),
        cancel() {
            turnBy(0);
            update({ held: null });
        },
    };
}

/**
 * @param {Terrain} piece
 * @param {Point} grip
 * @param {number} [corner] Without it, the whole piece moves.
 */
function reshaping({ points }, grip, corner) {
    return editing((event) => {
        const [x, y] = minus(onTable(event), grip).map(Math.round);
        if (corner === undefined) return { do: "nudge-terrain", by: [x, y] };
        return { do: "move-corner", corner, at: plus(points[corner], [x, y]) };
    });
}

/**
 * The values of an attribute on all that is under a press, from the top down.
 * @param {PointerEvent} press
 * @param {string} name
 */
function allUnder(press, name) {
    return document.elementsFromPoint(press.clientX, press.clientY).flatMap((each) => each.getAttribute(name) ?? []);
}

/**
 * @param {PointerEvent} press
 * @returns {Drag | undefined}
 */
function dragOfHandle(press) {
    const [base, piece, grip] = [selectedBase(), selectedTerrain(), onTable(press)];
    const [turn, corner, after] = ["turn", "corner", "after"].map((key) => attributeAt(press, `data-${key}`));
    if (base && turn) return turning(base, grip);
    if (piece && corner) {
        show({ corner: Number(corner) });
        return reshaping(piece, grip, Number(corner));
    }
    if (!piece || !after) return undefined;
    show({ corner: Number(after) + 1 });
    /** @param {Point} at */
    const adding = (at) => ({ do: "add-corner", corner: Number(after) + 1, at });
    return { ...editing((event) => adding(onTable(event))), tap: () => apply(adding(grip)) };
}

/**
 * @param {PointerEvent} press
 * @returns {Drag | undefined}
 */
function dragOfBase(press) {
    const [top] = allUnder(press, "data-base");
    const name = top ?? allUnder(press, "data-start")[0];
    if (!name) return undefined;
    if (selectedBase() && (press.shiftKey || state.picking)) {
        const tap = () => pick(name);
        return { move() {}, drop: tap, tap };
    }
    selectBase(name);
    update({ pane: "selected" });
    const starts = top ? [] : (currentMove()?.rulings ?? []);
    const from = starts.find((ruling) => ruling.name === name)?.start ?? selectedBase();
    const all = top ? company() : starts.map(({ start }) => start);
    return from && { ...sliding(from, all, onTable(press)), tap: () => showMoveOf(name) };
}

/**
 * A drag keeps to the piece that is selected, though it lies under another. A tap goes on to the next one down.
 * @param {PointerEvent} press
 * @returns {Drag | undefined}
 */
function dragOfTerrain(press) {
    const names = allUnder(press, "data-terrain");
    if (names.length === 0) return undefined;
    const index = names.indexOf(selectedTerrain()?.name ?? "");
    /** @param {string} name */
    const select = (name) => show({ selection: { kind: "terrain", name } });
    select(names[Math.max(index, 0)]);
    update({ pane: "selected" });
    const piece = selectedTerrain();
    return piece && { ...reshaping(piece, onTable(press)), tap: () => select(names[(index + 1) % names.length]) };
}

/**
 * Selects what was pressed, and says what dragging it does.
 * @param {PointerEvent} press
 * @returns {Drag}
 */
function dragFrom(press) {
    const grip = onTable(press);
    const { draft } = state;
    if (state.ruler) return measuring(press);
    if (draft) {
        const stretch = editing((event) => stretching(draft.kind, grip, onTable(event)));
        const tap = () => addCorner(grip, 5 + slack(press));
        return draft.points.length === 0 ? { ...stretch, tap } : { move() {}, drop: tap, tap };
    }

    /** @type {Drag} */
    const bare = {
        move: (event) => pan(minus(grip, onTable(event))),
        tap() {
            update({ picking: false, pane: state.pane === "selected" ? "tools" : state.pane });
            show({ selection: null });
        },
    };
    const [enemy, edge] = [attributeAt(press, "data-enemy"), attributeAt(press, "data-edge")];
    if (!enemy) return dragOfHandle(press) ?? dragOfBase(press) ?? dragOfTerrain(press) ?? bare;
    const onMover = allUnder(press, "data-base")[0] === selectedBase()?.name;
    return { ...((onMover && dragOfBase(press)) || bare), tap: () => editBase("contact", { enemy, edge }) };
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
