// The list of moves, and the tools for the one that is chosen.

/** @import { Move } from "./types.js" */
import { bindBox, showIn } from "./boxes.js";
import {
    attributeAt, button, find, html, input, onChanges, onClicks, part, refill, select, setOptions,
} from "./dom.js";
import { apply, show } from "./edits.js";
import { leadingRuling, verdictClass, verdictWords } from "./ruling.js";
import { currentMove, onChange, state } from "./state.js";

const caption = find("caption", HTMLTextAreaElement);

/**
 * Brings a move into the picture, and selects its base.
 * @param {number} move
 */
export function showMove(move) {
    const { rulings } = state.view?.moves[move] ?? {};
    if (rulings) show({ mode: "move", move, selection: rulings[0] ? { kind: "base", name: rulings[0].name } : null });
}

/**
 * @param {Move} move
 * @param {number} index
 */
function row(move, index) {
    const worst = leadingRuling(move);
    const current = index === state.chosen.move;
    const look = worst ? verdictClass(worst) : "";
    const attributes = { class: look, "data-move": index, "data-key": index, "aria-current": current };
    const verdict = html("span", {}, worst ? verdictWords(worst) : "");
    return html("li", {}, html("button", attributes, `${index + 1}. ${move.label}`, verdict));
}

/** @param {Move} move */
function drawDetails(move) {
    showIn(caption, move.caption);
    input("spontaneous").checked = move.spontaneous;
    input("spontaneous").disabled = !move.drawn;
    input("what-if").checked = move.whatIf;

    /** @type {[string, string][]} */
    const editions = [["", "As the scene"]];
    for (const { id, title } of state.view?.editions ?? []) editions.push([id, title]);
    if (editions.every(([id]) => id !== move.rules)) editions.push([move.rules, move.edition]);
    setOptions(select("move-rules"), editions, move.rules);

    select("umpire").value = move.umpire.verdict;
    part("grounds").hidden = !["legal", "illegal"].includes(move.umpire.verdict);
    showIn(input("because"), move.umpire.because);
    showIn(input("page"), move.umpire.page);
}

function draw() {
    const moves = state.view?.moves ?? [];
    const move = currentMove();
    refill(part("moves"), [moves, state.chosen.move], () => moves.map(row));
    part("no-moves").hidden = moves.length > 0;
    part("move-details").hidden = !move;
    if (!move) return;
    button("earlier").disabled = state.chosen.move === 0;
    button("later").disabled = state.chosen.move === moves.length - 1;
    part("move-choices").hidden = move.rulings.length === 0;
    drawDetails(move);
}

export function startMoves() {
    onChange(draw);
    part("moves").addEventListener("click", (event) => {
        const index = attributeAt(event, "data-move");
        if (index) showMove(Number(index));
    });
    part("moves").addEventListener("keydown", (event) => {
        const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
        if (!step) return;
        event.preventDefault();
        showMove(state.chosen.move + step);
        part("moves").querySelectorAll("button")[state.chosen.move].focus();
    });
    for (const id of ["earlier", "later", "delete-move", "another-what-if", "next-bound"]) {
        onClicks({ [id]: () => apply({ do: id }) });
    }
    for (const id of ["spontaneous", "what-if"]) onChanges({ [id]: () => apply({ do: id, on: input(id).checked }) });
    onChanges({
        "move-rules": () => apply({ do: "move-rules", rules: select("move-rules").value }),
        "umpire": () => apply({ do: "umpire", key: "verdict", value: select("umpire").value }),
    });
    bindBox(caption, (words) => ({ do: "caption", caption: words }));
    for (const key of ["because", "page"]) bindBox(input(key), (value) => ({ do: "umpire", key, value }));
}
