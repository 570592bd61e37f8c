// The controls for the file, the mode, the camera and a phone's panes.

import { fit, zoom } from "./camera.js";
import { redo, setMode, toggleRuler, undo } from "./commands.js";
import { attributeAt, button, find, input, onClicks, part, select, setOptions, setText } from "./dom.js";
import { enqueue } from "./edits.js";
import { open, takeSaved } from "./opening.js";
import { download, save } from "./saving.js";
import { isOutdated, isUnsaved, onChange, state, update } from "./state.js";

const menu = find("file-menu", HTMLDetailsElement);

/** @returns {boolean} Whether it was open. */
export function closeMenu() {
    const wasOpen = menu.open;
    menu.open = false;
    return wasOpen;
}

function savedWords() {
    if (isUnsaved()) return "Not saved";
    return state.file && (state.passes ? "Saved" : "Saved, but fails its check");
}

let drawnFrom = "";

function draw() {
    const { file, files, pane, silence, chosen: { mode } } = state;
    const canUndo = state.canUndo || state.unwritten > 0 || Boolean(state.draft?.points.length);
    const { canRedo } = state;
    const facts = JSON.stringify([file, files, mode, pane, silence, savedWords(), isOutdated(), canUndo, canRedo]);
    if (facts === drawnFrom && select("files").value === file) return;
    drawnFrom = facts;
    const names = files.includes(file) ? files : [file, ...files];
    setOptions(select("files"), names.map((name) => [name, name || "New scene"]), file);
    document.title = `${isUnsaved() ? "• " : ""}${file || "New scene"} – sponno`;
    setText(part("saved"), savedWords());
    setText(part("silence"), silence);
    part("outdated").hidden = !isOutdated();
    button("undo").disabled = !canUndo;
    button("redo").disabled = !canRedo;

    Object.assign(document.body.dataset, { mode, pane });
    for (const each of ["setup", "move"]) button(`mode-${each}`).ariaPressed = String(each === mode);
    for (const tab of part("tabs").children) tab.ariaPressed = String(tab.getAttribute("data-tab") === pane);
}

/** Where the header has no room for the file's tools, they go in the menu. */
function startFolding() {
    const narrow = matchMedia("(max-width: 1180px)");
    const fold = () => part(narrow.matches ? "folded" : "unfolded").append(part("file-tools"));
    narrow.addEventListener("change", fold);
    fold();
}

export function startHeader() {
    onChange(draw);
    startFolding();
    onClicks({
        "new": () => open(""),
        "undo": undo,
        "redo": redo,
        "save": save,
        "save-as": () => save(true),
        "reload": () => enqueue(takeSaved),
        "mode-setup": () => setMode("setup"),
        "mode-move": () => setMode("move"),
        "ruler": toggleRuler,
        "zoom-in": () => zoom(1.25),
        "zoom-out": () => zoom(0.8),
        "zoom-fit": fit,
        "print-move": () => download("handout", select("paper").value, true),
    });
    select("files").addEventListener("change", () => {
        open(select("files").value);
        closeMenu();
    });
    part("tabs").addEventListener("click", (event) => update({ pane: attributeAt(event, "data-tab") || state.pane }));

    select("paper").value = /-(US|CA)$/.test(navigator.language) ? "letter" : "a4";
    addEventListener("click", (event) => {
        const type = attributeAt(event, "data-download");
        if (type) download(type, select("paper").value, input("only-chosen").checked);
        if (event.target instanceof HTMLButtonElement) closeMenu();
    });
    addEventListener("pointerdown", (event) => event.composedPath().includes(menu) || closeMenu());
}
