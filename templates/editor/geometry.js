// Just enough geometry to draw handles. Snapping and judging are the server's work.

/** @import { Footprint, Point, Pose } from "./types.js" */

/** @type {(a: Point, b: Point) => Point} */
export const plus = (a, b) => [a[0] + b[0], a[1] + b[1]];
/** @type {(a: Point, b: Point) => Point} */
export const minus = (a, b) => [a[0] - b[0], a[1] - b[1]];
/** @type {(a: Point, b: Point) => number} */
export const distance = (a, b) => Math.hypot(...minus(a, b));
/** The compass bearing from one point to another. @type {(from: Point, to: Point) => number} */
export const bearing = (from, to) => (Math.atan2(...minus(to, from)) * 180) / Math.PI;

/**
 * A point given in a pose's own directions.
 * @param {Pose} pose
 * @param {number} right
 * @param {number} ahead
 * @returns {Point}
 */
export function beside(pose, right, ahead) {
    const angle = (pose.facing * Math.PI) / 180;
    const [sin, cos] = [Math.sin(angle), Math.cos(angle)];
    return plus(pose.at, [right * cos + ahead * sin, ahead * cos - right * sin]);
}

/** @param {Footprint} base */
export const centre = (base) => beside(base, 0, -base.depth / 2);

/** @param {Footprint} base */
export function corners(base) {
    const half = base.width / 2;
    return [[-half, 0], [half, 0], [half, -base.depth], [-half, -base.depth]].map(([x, y]) => beside(base, x, y));
}

/**
 * @param {Footprint} base
 * @param {Point} point
 */
export function covers(base, point) {
    const [right, ahead] = beside({ at: [0, 0], facing: -base.facing }, ...minus(point, base.at));
    return Math.abs(right) <= base.width / 2 && -base.depth <= ahead && ahead <= 0;
}

/**
 * The base turned about its centre.
 * @param {Footprint} base
 * @param {number} facing
 * @returns {Footprint}
 */
export function turnedTo(base, facing) {
    return { ...base, facing, at: beside({ at: centre(base), facing }, 0, base.depth / 2) };
}

/**
 * As SVG wants them, with y down.
 * @param {Point[]} points
 */
export const pointList = (points) => points.map(([x, y]) => `${x},${-y}`).join(" ");
