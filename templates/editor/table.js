// Draws, over the picture of the table, the things that can be taken hold of.

/** @import { Point } from "./types.js" */
import { inMm, table } from "./camera.js";
import { find, part, refill, svg } from "./dom.js";
import { beside, centre, corners, covers, pointList } from "./geometry.js";
import { currentMove, onChange, selectedBase, selectedTerrain, state } from "./state.js";

/** @param {string} id */
const layer = (id) => find(id, SVGGElement);

/** While setting up, a faint line shows where each move goes and, by its colour, how it is judged. */
function drawTrails() {
    const rulings = state.mode === "setup" ? (state.view?.moves ?? []).flatMap((move) => move.rulings) : [];
    refill(layer("trails"), rulings, () => rulings.flatMap(({ verdict, trail, end }) => [
        svg("polyline", { class: verdict, points: pointList(trail) }),
        svg("polygon", { class: verdict, points: pointList(corners(end)) }),
    ]));
}

/**
 * @param {"base" | "terrain"} kind
 * @param {string} name
 * @param {string} description
 * @param {Point[]} points
 */
function piece(kind, name, description, points, closed = true) {
    return svg(closed ? "polygon" : "polyline", {
        class: "piece",
        points: pointList(points),
        tabindex: 0,
        role: "button",
        "aria-label": description,
        "data-key": `${kind} ${name}`,
        [`data-${kind}`]: name,
    });
}

function drawPieces() {
    const bases = state.view?.bases ?? [];
    const terrain = state.mode === "setup" ? (state.view?.terrain ?? []) : [];
    const starts = state.mode === "move" ? (currentMove()?.rulings ?? []) : [];
    refill(layer("pieces"), [bases, terrain, starts], () => [
        ...terrain.map(({ name, points, closed }) => piece("terrain", name, name, points, closed)),
        ...starts.map(({ name, start }) =>
            svg("polygon", { class: "piece", points: pointList(corners(start)), "data-start": name })),
        ...bases.map((base) =>
            piece("base", base.name, `${base.name}, ${base.side} ${base.troop}(${base.grade})`, corners(base))),
    ]);
    const key = `${state.selection?.kind} ${state.selection?.name}`;
    for (const each of layer("pieces").children) {
        const selected = each.classList.toggle("selected", each.getAttribute("data-key") === key);
        const focusIsHere = layer("pieces").contains(document.activeElement);
        if (selected && focusIsHere && each instanceof SVGElement) each.focus({ preventScroll: true });
    }
}

/**
 * @param {Point} at
 * @param {number} radius In pixels.
 * @param {Record<string, string | number>} attributes
 */
function knob([x, y], radius, attributes) {
    return svg("circle", { class: "knob", cx: x, cy: -y, r: inMm(radius), ...attributes });
}

/** It stands out from the first edge, starting with the front, where it hides no other base. */
function turningHandle() {
    const base = selectedBase();
    if (!base || state.held) return [];
    const places = [0, 180, 90, 270].map((angle) => {
        const outward = { at: centre(base), facing: base.facing + angle };
        const half = (angle % 180 === 0 ? base.depth : base.width) / 2;
        return { angle, start: beside(outward, 0, half), end: beside(outward, 0, half + inMm(26)) };
    });
    const bases = state.view?.bases ?? [];
    const { angle, start, end } = places.find(({ end }) => !bases.some((other) => covers(other, end))) ?? places[0];
    const sign = svg("text", { class: "sign", x: end[0], y: -end[1], "font-size": inMm(14) });
    sign.textContent = "↻";
    const stalk = svg("polyline", { class: "stalk", points: pointList([start, end]) });
    return [stalk, knob(end, 10, { "data-turn": angle }), sign];
}

function drawHandles() {
    const { held, draft } = state;
    const terrainCorners = state.mode === "setup" ? (selectedTerrain()?.points ?? []) : [];
    layer("handles").replaceChildren(
        ...turningHandle(),
        ...terrainCorners.map((point, index) => knob(point, 6, { "data-corner": index })),
        ...(held ? [svg("polygon", { class: "outline", points: pointList(corners(held)) })] : []),
        ...(draft ? [svg("polyline", { class: "outline", points: pointList(draft.points) })] : []),
        ...(draft?.points ?? []).map((point) => knob(point, 4, {})),
    );
}

export function startTable() {
    onChange(() => {
        const { view } = state;
        table.classList.toggle("drafting", state.draft !== null);
        part("welcome").hidden = !view || view.bases.length + view.terrain.length > 0 || state.draft !== null;
        refill(part("message"), state.message, () => (state.message ? [new Text(state.message)] : []));
        drawTrails();
        drawPieces();
        drawHandles();
    });
}
