// The scene's YAML. It marks the lines of what is selected and of each error, and its caret selects on the table.

/** @import { Lines, Problem } from "./types.js" */
import { attributeAt, find, html, part, refill } from "./dom.js";
import { show, typed } from "./edits.js";
import { showMove } from "./moves.js";
import { currentMove, hasErrors, isMoving, onChange, selectedBase, selectedTerrain, state } from "./state.js";

const box = find("text", HTMLTextAreaElement);

/** @returns {Lines} */
function chosenLines() {
    if (hasErrors()) return [0, 0];
    return (isMoving() ? currentMove() : (selectedBase() ?? selectedTerrain()))?.lines ?? [0, 0];
}

/** @param {Problem} problem */
function problemRow({ file, line, severity, message }) {
    const place = file ? `${file}, line ${line}: ` : line ? `Line ${line}: ` : "";
    const attributes = { class: severity, "data-line": file ? 0 : line };
    return html("li", {}, html("button", attributes, html("b", {}, place), message));
}

/** Puts new text in the box, with the caret at the end of what has changed. */
function drawText() {
    const [before, after] = [box.value, state.text];
    if (before === after) return;
    let same = 0;
    while (same < Math.min(before.length, after.length) && before.at(-1 - same) === after.at(-1 - same)) same += 1;
    box.value = after;
    if (document.activeElement === box) box.setSelectionRange(after.length - same, after.length - same);
}

let lineInView = 0;

function drawLines() {
    const [first, last] = chosenLines();
    const here = state.problems.filter((problem) => !problem.file);
    const severities = new Map(here.map(({ line, severity }) => [line, severity]));
    refill(part("lines"), [state.text, first, last, here], () => state.text.split("\n").map((words, index) => {
        const line = index + 1;
        return html("div", { class: severities.get(line) ?? (first <= line && line <= last ? "chosen" : "") }, words);
    }));

    const wanted = hasErrors() ? (here[0]?.line ?? 0) : first;
    const row = part("lines").children[wanted - 1];
    if (wanted !== lineInView && row instanceof HTMLElement && document.activeElement !== box) {
        part("scroller").scrollTop = row.offsetTop - part("scroller").clientHeight / 3;
    }
    lineInView = wanted;
}

function followCaret() {
    if (!state.view || hasErrors()) return;
    const line = box.value.slice(0, box.selectionStart).split("\n").length;
    /** @param {{lines: Lines}} thing */
    const isHere = ({ lines }) => lines[0] <= line && line <= lines[1];
    const move = state.view.moves.findIndex(isHere);
    const base = state.view.bases.find(isHere);
    const thing = base ?? state.view.terrain.find(isHere);
    if (move >= 0) showMove(move);
    else if (thing) show({ mode: "setup", selection: { kind: base ? "base" : "terrain", name: thing.name } });
}

/** @param {number} line */
function goToLine(line) {
    const offset = box.value.split("\n").slice(0, line).join("\n").length;
    box.focus({ preventScroll: true });
    box.setSelectionRange(offset, offset);
    part("lines").children[line - 1]?.scrollIntoView({ block: "center" });
}

export function startText() {
    onChange(() => {
        drawText();
        drawLines();
        refill(part("problems"), state.problems, () => state.problems.map(problemRow));
    });
    box.addEventListener("input", () => typed(box.value));
    box.addEventListener("click", followCaret);
    box.addEventListener("keyup", (event) => /^(Arrow|Page)/.test(event.key) && followCaret());
    part("problems").addEventListener("click", (event) => {
        const line = Number(attributeAt(event, "data-line"));
        if (line > 0) goToLine(line);
    });
}
