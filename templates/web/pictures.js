// Downloads and prints, all made from the engine's SVG.

/** @import { DownloadRequest } from "../editor/server.js" */
import { html } from "../editor/dom.js";
import { offerFile } from "../editor/server.js";
import { askEngine } from "./engine.js";

/** @typedef {{svg: string, width: number, height: number}} Sheet Its size is in mm. */

const pixelsPerMm = 200 / 25.4;
/** The largest canvas on an iPhone. */
const mostPixels = 4096 * 4096;
/** PNG's chunk for 7874 pixels to the metre, so that the picture goes into a document at true size. */
const resolutionChunk = [0, 0, 0, 9, 112, 72, 89, 115, 0, 0, 30, 194, 0, 0, 30, 194, 1, 110, 208, 117, 62];
const pngHeadBytes = 33;

/** @param {Sheet} sheet */
const svgFile = (sheet) => new Blob([sheet.svg], { type: "image/svg+xml" });

/** @param {Sheet} sheet */
async function imageOf(sheet) {
    const image = new Image();
    image.src = URL.createObjectURL(svgFile(sheet));
    await image.decode();
    return image;
}

/** @param {Sheet} sheet */
async function pngFile(sheet) {
    const [width, height] = [sheet.width, sheet.height].map((mm) => Math.ceil(mm * pixelsPerMm));
    if (width * height > mostPixels) throw new Error("This figure is too large for a PNG. Download it as SVG.");
    const canvas = new OffscreenCanvas(width, height);
    const pen = /** @type {OffscreenCanvasRenderingContext2D} */ (canvas.getContext("2d"));
    const image = await imageOf(sheet);
    pen.fillStyle = "white";
    pen.fillRect(0, 0, width, height);
    pen.drawImage(image, 0, 0, sheet.width * pixelsPerMm, sheet.height * pixelsPerMm);
    URL.revokeObjectURL(image.src);
    const png = await canvas.convertToBlob();
    const parts = [png.slice(0, pngHeadBytes), new Uint8Array(resolutionChunk), png.slice(pngHeadBytes)];
    return new Blob(parts, { type: png.type });
}

/** On a phone, printing goes on after `print` returns, so the sheets stay until the player is back at the table. */
function clearPrint() {
    for (const old of document.querySelectorAll("#sheets img")) URL.revokeObjectURL(old.getAttribute("src") ?? "");
    document.getElementById("sheets")?.remove();
}

/** @param {DownloadRequest} request */
async function print(request) {
    /** @type {{sheets: Sheet[], margin: number}} */
    const { sheets, margin } = JSON.parse(await askEngine("print", request));
    const images = await Promise.all(sheets.map(imageOf));
    sheets.forEach(({ width, height }, index) => {
        images[index].style.cssText = `width: ${width}mm; page: ${width > height ? "wide" : "tall"}`;
    });
    const paper = `@page { margin: ${margin}mm }
        @page tall { size: ${request.paper} portrait } @page wide { size: ${request.paper} landscape }`;
    clearPrint();
    document.body.append(html("div", { id: "sheets" }, html("style", {}, paper), ...images));
    for (const type of ["pointerdown", "keydown"]) addEventListener(type, clearPrint, { once: true });
    window.print();
    return "Print at 100% for true size, and check the ruler at the foot of the sheet.";
}

/**
 * @param {DownloadRequest} request
 * @param {string} stem
 */
export async function deliverHere(request, stem) {
    if (request.type === "handout") return print(request);
    /** @type {Sheet} */
    const sheet = JSON.parse(await askEngine("figure", request));
    const name = `${stem}.${request.type}`;
    offerFile(request.type === "svg" ? svgFile(sheet) : await pngFile(sheet), name);
    return `Downloaded ${name}.`;
}
