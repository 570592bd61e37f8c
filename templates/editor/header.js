// The controls for the file, the mode and the camera.

import { fit, zoom } from "./camera.js";
import { setMode } from "./commands.js";
import { attributeAt, button, find, part, select, setOptions } from "./dom.js";
import { enqueue, redo, undo } from "./edits.js";
import { open, reloadNow } from "./opening.js";
import { download, save } from "./saving.js";
import { isUnsaved, onChange, state } from "./state.js";

let drawnFrom = "";

function draw() {
    const { file, files, mode } = state;
    const facts = JSON.stringify([file, files, mode, isUnsaved(), state.changedOnDisk, state.canUndo, state.canRedo]);
    if (facts === drawnFrom && select("files").value === file) return;
    drawnFrom = facts;
    const names = files.includes(file) ? files : [file, ...files];
    setOptions(select("files"), names.map((name) => [name, name || "New scene"]), file);
    document.title = `${isUnsaved() ? "• " : ""}${file || "New scene"} – sponno`;
    part("saved").textContent = isUnsaved() ? "Not saved" : file && "Saved";
    part("outdated").hidden = !state.changedOnDisk;
    button("undo").disabled = !state.canUndo;
    button("redo").disabled = !state.canRedo;

    document.body.dataset.mode = mode;
    for (const each of ["setup", "move"]) {
        button(`mode-${each}`).ariaPressed = String(each === mode);
        part(`${each}-tools`).hidden = each !== mode;
    }
}

export function startHeader() {
    onChange(draw);
    const clicks = {
        "new": () => open(""),
        "undo": undo,
        "redo": redo,
        "save": save,
        "reload": () => enqueue(reloadNow),
        "mode-setup": () => setMode("setup"),
        "mode-move": () => setMode("move"),
        "zoom-in": () => zoom(1.25),
        "zoom-out": () => zoom(0.8),
        "zoom-fit": fit,
    };
    for (const [id, action] of Object.entries(clicks)) button(id).addEventListener("click", action);
    select("files").addEventListener("change", () => open(select("files").value));

    const menu = find("downloads", HTMLDetailsElement);
    select("paper").value = /-(US|CA)$/.test(navigator.language) ? "letter" : "a4";
    addEventListener("click", (event) => {
        const type = attributeAt(event, "data-download");
        if (type) download(type, select("paper").value);
        if (type || !event.composedPath().includes(menu)) menu.open = false;
    });
}
