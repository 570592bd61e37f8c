// The bar above the table: the tools for whatever is selected, or else a hint at what to do next.

import { deleteSelection, editBase, turn } from "./commands.js";
import { button, input, part, refill, select, setOptions, setValue } from "./dom.js";
import { canFinishDraft, finishDraft } from "./drafting.js";
import { apply } from "./edits.js";
import { hasErrors, onChange, selectedBase, selectedTerrain, state, update } from "./state.js";

function hint() {
    if (hasErrors()) return "The text has an error, so the table is out of date. Mend the marked line, or press Undo.";
    if (!state.view?.bases.length) return "First set up the bases as they stood before the move.";
    if (state.mode === "move") return "Drag a base to where its move ends, or click it for a spontaneous advance.";
    return "Drag bases into place; click one to turn, copy or change it. Then go to 2 Move.";
}

function draw() {
    const base = selectedBase();
    const piece = state.mode === "setup" ? selectedTerrain() : undefined;
    const chosen = state.draft ? "draft-tools" : base ? "base-tools" : piece ? "piece-tools" : "hint";
    const shown = hasErrors() ? "hint" : chosen;
    for (const each of part("bar").children) each.toggleAttribute("hidden", each.id !== shown);
    if (shown === "hint") part("hint").textContent = hint();
    button("finish-draft").disabled = !canFinishDraft();
    if (piece) {
        part("piece-name").textContent = piece.name;
        input("blocks-sight").checked = piece.blocksSight;
    }
    if (base && state.view) {
        setValue(input("name"), base.name);
        refill(part("mover"), base.name, () => [new Text(base.name)]);
        setOptions(select("troop"), state.view.troops.map(({ code, name }) => [code, `${code} ${name}`]), base.troop);
        setOptions(select("grade"), state.view.grades.map((grade) => [grade, `(${grade})`]), base.grade);
        select("side").value = base.side;
        button("ungroup").hidden = part("together-choice").hidden = !base.group;
    }
}

export function startBar() {
    onChange(draw);
    const clicks = {
        "advance": () => editBase("advance"),
        "turn-left": () => turn(-45),
        "turn-right": () => turn(45),
        "copy": () => editBase("copy"),
        "ungroup": () => editBase("ungroup"),
        "delete": deleteSelection,
        "delete-piece": deleteSelection,
        "finish-draft": finishDraft,
        "cancel-draft": () => update({ draft: null }),
    };
    for (const [id, action] of Object.entries(clicks)) button(id).addEventListener("click", action);

    const changeTroop = () => editBase("troop", { troop: select("troop").value, grade: select("grade").value });
    select("troop").addEventListener("change", changeTroop);
    select("grade").addEventListener("change", changeTroop);
    select("side").addEventListener("change", () => editBase("side", { side: select("side").value }));
    input("name").addEventListener("change", () => editBase("rename", { to: input("name").value.trim() }));
    input("blocks-sight").addEventListener("change", () =>
        apply({ do: "block-sight", name: state.selection?.name, on: input("blocks-sight").checked }));
}
