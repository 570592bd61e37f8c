// The list of moves, and the tools for the one that is chosen.

/** @import { Move } from "./types.js" */
import { attributeAt, button, find, html, input, part, refill, setValue } from "./dom.js";
import { apply, show } from "./edits.js";
import { verdictWords } from "./ruling.js";
import { currentMove, onChange, state } from "./state.js";

const caption = find("caption", HTMLTextAreaElement);

/**
 * @param {Move} move
 * @param {number} index
 */
function row({ label, rulings }, index) {
    const worst = rulings.find((ruling) => ruling.verdict !== "legal") ?? rulings[0];
    const current = index === state.move;
    const attributes = { class: worst.verdict, "data-move": index, "data-key": index, "aria-current": current };
    return html("li", {}, html("button", attributes, `${index + 1}. ${label}`, html("span", {}, verdictWords(worst))));
}

function draw() {
    const moves = state.view?.moves ?? [];
    const move = currentMove();
    refill(part("moves"), [moves, state.move], () => moves.map(row));
    part("no-moves").hidden = moves.length > 0;
    part("move-details").hidden = !move;
    if (!move) return;
    button("earlier").disabled = state.move === 0;
    button("later").disabled = state.move === moves.length - 1;
    setValue(caption, move.caption);
    input("spontaneous").checked = move.spontaneous;
    input("spontaneous").disabled = !move.drawn;
    input("what-if").checked = move.whatIf;
}

/**
 * @param {string} action
 * @param {Record<string, unknown>} details
 */
const editMove = (action, details = {}) => apply(() => ({ do: action, move: state.move, ...details }));

export function startMoves() {
    onChange(draw);
    part("moves").addEventListener("click", (event) => {
        const index = attributeAt(event, "data-move");
        const name = state.view?.moves[Number(index)].rulings[0].name;
        if (index && name) show({ move: Number(index), selection: { kind: "base", name } });
    });
    button("earlier").addEventListener("click", () => editMove("earlier"));
    button("later").addEventListener("click", () => editMove("later"));
    button("delete-move").addEventListener("click", () => editMove("delete-move"));
    caption.addEventListener("change", () => editMove("caption", { caption: caption.value.trim() }));
    for (const id of ["spontaneous", "what-if"]) {
        input(id).addEventListener("change", () => editMove(id, { on: input(id).checked }));
    }
}
