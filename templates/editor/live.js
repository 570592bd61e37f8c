// Added to each page of the site by `sponno serve`: links into the editor, the build's errors, and reloading.

import { html } from "./dom.js";
import { ask, watchFolder } from "./server.js";

/** @param {string} file */
const editLink = (file) =>
    html("a", { class: "sponno-edit", href: `/_editor/?scene=${encodeURIComponent(file)}` }, "Edit this scene");

watchFolder(new URL(import.meta.url).searchParams.get("stamp") ?? "", () => location.reload());

const panel = html("div", { id: "sponno-live" }, html("a", { href: "/_editor/" }, "Open the editor"));
document.body.append(panel);

/** @type {string[]} */
const scenes = (await ask("scenes", {})).files;
for (const link of [...document.links]) {
    const path = link.origin === location.origin ? decodeURIComponent(link.pathname) : "";
    const matches = scenes.filter((scene) => path.endsWith(`/${scene}`));
    if (matches.length > 0) link.after(editLink(matches.sort((a, b) => b.length - a.length)[0]));
}

/** @type {{file: string, words: string}[]} */
const problems = (await ask("site", {})).problems;
const rows = problems.map(({ file, words }) => html("pre", {}, words, scenes.includes(file) ? editLink(file) : ""));
if (rows.length > 0) panel.append(html("div", { id: "sponno-problems", role: "alert" }, ...rows));
// So that the end of the page can be scrolled clear of the panel.
document.body.style.paddingBottom = `${panel.offsetHeight}px`;
