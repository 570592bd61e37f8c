// Draws, over the picture of the table, the things that can be taken hold of.

/** @import { Point, Terrain } from "./types.js" */
import { inMm, table } from "./camera.js";
import { part, refill, setText } from "./dom.js";
import { beside, centre, corners, covers, distance, edgesOf, enclosing, midway, plus } from "./geometry.js";
import { knob, label, layer, line, shape } from "./marks.js";
import {
    company, currentMove, isMoving, onChange, selectedFacts, selectedTerrain, state, turningBases,
} from "./state.js";

/** While setting up, a faint line shows where each move goes and, by its colour, how it is judged. */
function drawTrails() {
    const rulings = isMoving() ? [] : (state.view?.moves ?? []).flatMap((move) => move.rulings);
    refill(layer("trails"), rulings, () => rulings.flatMap(({ verdict, trail, end }) => [
        line(trail, { class: verdict }),
        shape(corners(end), { class: verdict }),
    ]));
}

/**
 * @param {"base" | "terrain"} kind
 * @param {string} name
 * @param {string} description
 * @param {Point[]} points
 */
function piece(kind, name, description, points, closed = true) {
    return (closed ? shape : line)(points, {
        class: "piece",
        tabindex: 0,
        role: "button",
        "aria-label": description,
        "data-key": `${kind} ${name}`,
        [`data-${kind}`]: name,
    });
}

function drawPieces() {
    const bases = state.view?.bases ?? [];
    const terrain = isMoving() ? [] : (state.view?.terrain ?? []);
    const starts = isMoving() ? (currentMove()?.rulings ?? []) : [];
    refill(layer("pieces"), [bases, terrain, starts], () => [
        ...terrain.map(({ name, points, closed }) => piece("terrain", name, name, points, closed)),
        ...starts.map(({ name, start }) => shape(corners(start), { class: "piece", "data-start": name })),
        ...bases.map((base) =>
            piece("base", base.name, `${base.name}, ${base.side} ${base.troop}(${base.grade})`, corners(base))),
    ]);
    const { selection } = state.chosen;
    const keys = new Set(company().map(({ name }) => `base ${name}`)).add(`${selection?.kind} ${selection?.name}`);
    for (const each of layer("pieces").children) {
        each.classList.toggle("selected", keys.has(each.getAttribute("data-key") ?? ""));
    }
}

/**
 * Whether a handle at a point would hide a base, the gap, another mark, or any of the picture's words.
 * @param {Point} point
 */
function isTaken(point) {
    const { bases = [], picture } = state.view ?? {};
    const room = inMm(13);
    const [, bend, end] = (!isMoving() && selectedFacts()?.measured?.legs) || [];
    if (bend && distance(bend, point) + distance(point, end) < distance(bend, end) + 1) return true;
    const marks = [...layer("options").querySelectorAll("circle")];
    if (bases.some((base) => covers(base, point))) return true;
    if (marks.some(({ cx, cy }) => distance([cx.baseVal.value, -cy.baseVal.value], point) < 2 * room)) return true;
    return Boolean(picture?.items.some((item) => {
        if ("path" in item) return false;
        const start = { at: plus(picture.topLeft, [item.at[0], -item.at[1]]), facing: item.angle };
        const length = 0.6 * item.size * item.text.length;
        const at = beside(start, length / 2, item.size + room);
        return covers({ at, facing: item.angle, width: length + 2 * room, depth: item.size + 2 * room }, point);
    }));
}

/** It stands out from the first edge, starting with the front, where it hides nothing. A wheel's is always ahead. */
function turningHandle() {
    if (company().length === 0 || state.held || state.ruler) return [];
    const body = enclosing(turningBases());
    const wheels = isMoving() && company().length > 1;
    const ways = wheels ? [0] : [0, 180, 90, 270];
    const places = [28, 52, 76].flatMap((pixels) => ways.map((angle) => {
        const outward = { at: centre(body), facing: body.facing + angle };
        const half = (angle % 180 === 0 ? body.depth : body.width) / 2;
        return { start: beside(outward, 0, half), end: beside(outward, 0, half + inMm(pixels)) };
    }));
    const { start, end } = places.find(({ end }) => !isTaken(end)) ?? places[0];
    return [line([start, end], { class: "stalk" }), knob(end, 10, { "data-turn": true }), label(end, "↻", "sign")];
}

/**
 * A knob on each corner, and a smaller one that adds a corner wherever an edge has room for it.
 * @param {Terrain} piece
 */
function cornerHandles(piece) {
    const middles = edgesOf(piece).flatMap(([point, next], index) => {
        if (distance(point, next) < inMm(48)) return [];
        const at = midway(point, next);
        return [knob(at, 7, { class: "knob spare", "data-after": index }), label(at, "+", "sign")];
    });
    return [...middles, ...piece.points.map((point, index) =>
        knob(point, 6, { class: index === state.chosen.corner ? "knob chosen" : "knob", "data-corner": index }))];
}

/** The gap and the offset from the neighbour. While a move is being judged, its own distance matters more. */
function measurement() {
    const measured = selectedFacts()?.measured;
    const wanted = state.held || !isMoving() || part("measure").contains(document.activeElement);
    if (!measured || !wanted || state.ruler) return [];
    return [line(measured.legs, { class: "dimension" }), ...measured.legs.map((end) => knob(end, 2, { class: "dot" }))];
}

function drawHandles() {
    const { held, draft } = state;
    const terrain = selectedTerrain();
    layer("handles").replaceChildren(
        ...measurement(),
        ...turningHandle(),
        ...(terrain ? cornerHandles(terrain) : []),
        ...(held ?? []).map((base) => shape(corners(base), { class: "outline" })),
        ...(draft ? [line(draft.points, { class: "outline" })] : []),
        ...(draft?.points ?? []).map((point) => knob(point, 4, {})),
    );
}

export function startTable() {
    onChange(() => {
        const { view, draft, ruler, held } = state;
        table.classList.toggle("drafting", draft !== null || ruler !== null);
        part("welcome").hidden = !view || view.bases.length + view.terrain.length > 0 || draft !== null;
        setText(part("message"), state.message);
        setText(part("reading"), (held && selectedFacts()?.measured?.words) || "");
        drawTrails();
        drawPieces();
        drawHandles();
    });
}
