// Small things that are drawn over the table, and stay one size on the screen.

/** @import { Attributes } from "./dom.js" */
/** @import { Point } from "./types.js" */
import { inMm } from "./camera.js";
import { find, svg } from "./dom.js";
import { pointList } from "./geometry.js";

/** @param {string} id */
export const layer = (id) => find(id, SVGGElement);

/** @type {(points: Point[], attributes: Attributes) => SVGElement} */
export const line = (points, attributes) => svg("polyline", { points: pointList(points), ...attributes });
/** @type {(points: Point[], attributes: Attributes) => SVGElement} */
export const shape = (points, attributes) => svg("polygon", { points: pointList(points), ...attributes });

/**
 * @param {Point} at
 * @param {number} radius In pixels.
 * @param {Attributes} attributes
 */
export function knob([x, y], radius, attributes) {
    return svg("circle", { class: "knob", cx: x, cy: -y, r: inMm(radius), ...attributes });
}

/**
 * @param {Point} at Their middle.
 * @param {string} words
 * @param {"sign" | "reading"} kind On a knob, or on the table.
 */
export function label([x, y], words, kind) {
    return svg("text", { class: kind, transform: `translate(${x} ${-y}) scale(${inMm(1)})` }, words);
}
