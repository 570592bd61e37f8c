// Writes sponno.html: the editor's page with its styles, its scripts and the engine inside it.
// Usage, in the folder that holds engine.js and engine.wasm: node make-page.mjs TEMPLATES LICENCE...

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { deflateSync } from "node:zlib";

const [templates, ...licences] = process.argv.slice(2);

/** @param {string} file */
const bundled = (file) =>
    execFileSync("esbuild", [`${templates}/${file}`, "--bundle", "--target=es2022", "--log-level=warning"]).toString();

/**
 * @param {string} id
 * @param {Buffer | string} bytes
 */
const packed = (id, bytes) =>
    `<script id="${id}" type="text/plain">${deflateSync(bytes, { level: 9 }).toString("base64")}</script>\n`;

const script = bundled("web/main.js");
const tooOld = `if (!(self.DecompressionStream && self.OffscreenCanvas && Intl.Segmenter && self.WebAssembly)) {
    document.body.textContent = "This browser is too old for sponno, which needs Safari 16.4, Firefox 125 or Chrome 110.";
}`;

// With this, the browser itself sees that the page asks for nothing, and runs no script but ours.
const digests = [tooOld, script].map((text) => `'sha256-${createHash("sha256").update(text).digest("base64")}'`);
const policy = `default-src 'none'; script-src ${digests.join(" ")} 'wasm-unsafe-eval'; worker-src blob:; ` +
    "style-src 'unsafe-inline'; img-src blob: data:; base-uri 'none'";

let page = readFileSync(`${templates}/editor/index.html`, "utf8");

/**
 * @param {RegExp} pattern
 * @param {(...groups: string[]) => string} replacement
 */
function replace(pattern, replacement) {
    if (page.search(pattern) < 0) throw new Error(`editor/index.html has nothing like ${pattern}`);
    page = page.replace(pattern, (_, ...groups) => replacement(...groups));
}

replace(/(<meta charset.*?>)/, (charset) => `${charset}\n<meta http-equiv="Content-Security-Policy" content="${policy}">`);
replace(/<link rel="icon" href="(.*?)">/, (file) =>
    `<link rel="icon" href="data:image/svg+xml;base64,${readFileSync(`${templates}/editor/${file}`, "base64")}">`);
replace(/<link rel="stylesheet" href="(.*?)">/g, (file) => `<style>\n${bundled(`editor/${file}`)}</style>`);
replace(/<script type="module" src="main.js"><\/script>/, () => `<style>\n${bundled("web/file.css")}</style>`);
replace(/<\/body>/, () => [
    packed("worker-script", readFileSync("engine.js", "utf8") + bundled("web/worker.js")),
    packed("engine-binary", readFileSync("engine.wasm")),
    `<script>${tooOld}</script>\n<script>${script}</script>\n`,
    '<script id="licences" type="text/plain">\n',
    ...licences.map((file) => `${readFileSync(file, "utf8").replaceAll("</", "< /")}\n`),
    "</script>\n</body>",
].join(""));
writeFileSync("sponno.html", page);
