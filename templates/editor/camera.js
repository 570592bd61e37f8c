// Which part of the table is on the screen.

/** @import { Point } from "./types.js" */
import { find } from "./dom.js";
import { corners, minus, plus } from "./geometry.js";
import { state, update } from "./state.js";

export const table = find("table", SVGSVGElement);

/** @type {Point} */
let middle = [0, 0];
let pixelsPerMm = 2.5;
/** In pixels, as it was when `middle` was its middle. */
let size = { width: 0, height: 0 };

export const viewCentre = () => middle;

/** How much larger than on paper the picture's lettering must be to be read, in steps so that it seldom changes. */
export const lettering = () => Math.max(1, Math.min(Math.round(16 / pixelsPerMm) / 4, 3));

/**
 * A length on the screen as mm on the table.
 * @param {number} pixels
 */
export const inMm = (pixels) => pixels / pixelsPerMm;

/**
 * @param {{clientX: number, clientY: number}} pointer
 * @returns {Point}
 */
export function onTable({ clientX, clientY }) {
    const box = table.getBoundingClientRect();
    return plus(middle, [inMm(clientX - box.left - size.width / 2), inMm(box.top + size.height / 2 - clientY)]);
}

/** @param {Point} point */
export function isInView(point) {
    const [x, y] = minus(point, middle);
    return Math.abs(x) <= inMm(table.clientWidth / 2) && Math.abs(y) <= inMm(table.clientHeight / 2);
}

/** In mm, but with y down, as SVG and the canvas have it. */
export function visibleArea() {
    const [width, height] = [inMm(size.width), inMm(size.height)];
    return { x: middle[0] - width / 2, y: -middle[1] - height / 2, width, height };
}

function aim() {
    size = table.getBoundingClientRect();
    const { x, y, width, height } = visibleArea();
    table.setAttribute("viewBox", `${x} ${y} ${width} ${height}`);
    update({});
}

/** @param {Point} by */
export function pan(by) {
    middle = plus(middle, by);
    aim();
}

/**
 * @param {number} factor
 * @param {Point} about The point of the table that stays where it is on the screen.
 */
export function zoom(factor, about = middle) {
    const before = pixelsPerMm;
    pixelsPerMm = Math.max(0.05, Math.min(pixelsPerMm * factor, 30));
    const [x, y] = minus(middle, about);
    middle = plus(about, [(x * before) / pixelsPerMm, (y * before) / pixelsPerMm]);
    aim();
}

/** Shows everything, with room round it to work in. */
export function fit() {
    const { bases = [], terrain = [], moves = [], baseWidth = 40 } = state.view ?? {};
    const footprints = [...bases, ...moves.flatMap((move) => move.rulings.flatMap(({ start, end }) => [start, end]))];
    const points = [...footprints.flatMap(corners), ...terrain.flatMap((piece) => piece.points)];
    if (points.length === 0) points.push([0, 0]);
    const [across, up] = [0, 1].map((axis) => {
        const values = points.map((point) => point[axis]).sort((a, b) => a - b);
        const [low, high] = [values[0], values[values.length - 1]];
        return { middle: (low + high) / 2, size: Math.max(high - low + 1.5 * baseWidth, 4.5 * baseWidth) };
    });
    middle = [across.middle, up.middle];
    pixelsPerMm = Math.min(table.clientWidth / across.size, table.clientHeight / up.size) || pixelsPerMm;
    aim();
}

new ResizeObserver(() => {
    const { width, height } = table.getBoundingClientRect();
    if (state.view && Math.abs(width - size.width) > width / 10) return fit(); // As when a phone is turned round.
    // A phone's panes differ in height. The top of the table stays put, so that nothing moves under a finger.
    if (width === size.width) middle = plus(middle, [0, inMm(size.height - height) / 2]);
    aim();
}).observe(table);
