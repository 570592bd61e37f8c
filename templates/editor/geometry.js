// Just enough geometry to draw handles. Snapping and judging are the server's work.

/** @import { Footprint, Point, Pose } from "./types.js" */

/** @type {(a: Point, b: Point) => Point} */
export const plus = (a, b) => [a[0] + b[0], a[1] + b[1]];
/** @type {(a: Point, b: Point) => Point} */
export const minus = (a, b) => [a[0] - b[0], a[1] - b[1]];
/** @type {(a: Point, b: Point) => number} */
export const distance = (a, b) => Math.hypot(...minus(a, b));
/** @type {(a: Point, b: Point) => Point} */
export const midway = (a, b) => [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2];
/** The shorter way round from one bearing to another, clockwise. @type {(from: number, to: number) => number} */
export const turnBetween = (from, to) => ((((to - from) % 360) + 540) % 360) - 180;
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
    const [right, ahead] = seenFrom(base, point);
    return Math.abs(right) <= base.width / 2 && -base.depth <= ahead && ahead <= 0;
}

/**
 * A point in a pose's own directions: to its right, and ahead.
 * @param {Pose} pose
 * @param {Point} point
 */
export const seenFrom = (pose, point) => beside({ at: [0, 0], facing: -pose.facing }, ...minus(point, pose.at));

/**
 * The rectangle that encloses some bases, facing as the first does.
 * @param {Footprint[]} bases
 * @returns {Footprint}
 */
export function enclosing(bases) {
    const points = bases.flatMap(corners).map((point) => seenFrom(bases[0], point));
    const [[left, right], [rear, front]] = [0, 1].map((axis) => {
        const values = points.map((point) => point[axis]);
        return [Math.min(...values), Math.max(...values)];
    });
    const at = beside(bases[0], (left + right) / 2, front);
    return { at, facing: bases[0].facing, width: right - left, depth: front - rear };
}

/**
 * @param {{points: Point[], closed: boolean}} shape
 * @returns {[Point, Point][]}
 */
export function edgesOf({ points, closed }) {
    return points.slice(0, closed ? undefined : -1).map((point, index) => [point, points[(index + 1) % points.length]]);
}

/**
 * The point of an edge that is nearest to another point.
 * @param {Point} from
 * @param {Point} to
 * @param {Point} point
 */
export function nearestOn(from, to, point) {
    const start = { at: from, facing: bearing(from, to) };
    return beside(start, 0, Math.max(0, Math.min(seenFrom(start, point)[1], distance(from, to))));
}

/**
 * As SVG wants them, with y down.
 * @param {Point[]} points
 */
export const pointList = (points) => points.map(([x, y]) => `${x},${-y}`).join(" ");
