// Paints the server's drawing of the table. A canvas, because replacing an SVG at each step of a drag is too slow.

/** @import { Picture, Shape, Words } from "./types.js" */
import { inMm, visibleArea } from "./camera.js";
import { find } from "./dom.js";
import { isStale, onChange, state } from "./state.js";

const canvas = find("picture", HTMLCanvasElement);
const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { alpha: false }));

/** @param {Shape} shape */
function paintShape({ path, fill, stroke, width = 0, dash = [], round }) {
    const outline = new Path2D(path);
    if (fill) {
        pen.fillStyle = fill;
        pen.fill(outline);
    }
    if (!stroke) return;
    pen.strokeStyle = stroke;
    pen.lineWidth = width;
    pen.lineCap = round ? "round" : "butt";
    pen.lineJoin = round ? "round" : "miter";
    pen.setLineDash(dash);
    pen.stroke(outline);
}

/** @param {Words} words */
function paintWords({ text, at, angle, size, bold, fill }) {
    const fontPixels = 20; // Browsers round, or refuse, a font that is only a few units high.
    pen.font = `${bold ? "bold " : ""}${fontPixels}px "Liberation Sans", Arial, sans-serif`;
    pen.fillStyle = fill;
    pen.save();
    pen.translate(...at);
    pen.rotate((angle * Math.PI) / 180);
    pen.scale(size / fontPixels, size / fontPixels);
    pen.fillText(text, 0, 0);
    pen.restore();
}

/**
 * @param {ReturnType<typeof visibleArea>} area
 * @param {number} square
 */
function paintGrid({ x, y, width, height }, square) {
    if (square < inMm(8)) return;
    pen.fillStyle = "#ecebe6";
    for (let at = Math.ceil(x / square) * square; at < x + width; at += square) pen.fillRect(at, y, inMm(1), height);
    for (let at = Math.ceil(y / square) * square; at < y + height; at += square) pen.fillRect(x, at, width, inMm(1));
}

/** @param {Picture} picture */
function paintPicture({ topLeft, width, height, items }) {
    pen.save();
    pen.translate(topLeft[0], -topLeft[1]);
    // This leaves out the figure's frame and scale bar, which would float about on a table that has no edge.
    pen.beginPath();
    pen.rect(1, 1, width - 2, height - 2);
    pen.clip();
    for (const item of items) {
        if ("path" in item) paintShape(item);
        else paintWords(item);
    }
    pen.restore();
}

/** @type {unknown[]} */
let paintedFrom = [];

function paint() {
    const area = visibleArea();
    const scale = devicePixelRatio / inMm(1);
    const facts = [state.view, scale, ...Object.values(area)];
    if (facts.every((fact, index) => fact === paintedFrom[index])) return;
    paintedFrom = facts;

    const [width, height] = [Math.round(area.width * scale), Math.round(area.height * scale)];
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    pen.resetTransform();
    pen.fillStyle = "white";
    pen.fillRect(0, 0, width, height);
    pen.setTransform(scale, 0, 0, scale, -area.x * scale, -area.y * scale);
    paintGrid(area, state.view?.baseWidth ?? 40);
    if (state.view?.picture) paintPicture(state.view.picture);
    canvas.ariaLabel = state.view?.picture?.description ?? "An empty table";
}

export function startPicture() {
    onChange(() => {
        canvas.classList.toggle("stale", isStale());
        paint();
    });
}
