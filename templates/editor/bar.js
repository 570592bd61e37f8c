// The tools for whatever is selected, or else a hint at what to do next.

/** @import { Base, Terrain, View } from "./types.js" */
import { bindBox, showIn } from "./boxes.js";
import { deleteSelection, editBase, removeCorner, setCompany, turn } from "./commands.js";
import { button, input, onChanges, onClicks, part, select, setOptions, setText } from "./dom.js";
import { canFinishDraft, dropLastCorner, finishDraft } from "./drafting.js";
import { apply, show } from "./edits.js";
import {
    company, hasErrors, isMoving, onChange, selectedBase, selectedFacts, selectedTerrain, state, update,
} from "./state.js";

const measures = /** @type {const} */ (["gap", "offset", "angle"]);

function hint() {
    if (hasErrors()) return "The text has an error, so the table is out of date. Mend the marked line, or press Undo.";
    if (state.ruler) return "Drag between two points, or click each. Press Ruler again to put it away.";
    if (!state.view?.bases.length) return "First set up the bases as they stood before the move.";
    if (isMoving()) return "Drag a base to where its move ends. Click it to see what it can reach, or to advance it.";
    return "Drag bases into place. Click one to turn it, change it or type its distance from another. Then go to Move.";
}

function drawMeasurement() {
    const { measured = null, neighbours = [] } = selectedFacts() ?? {};
    part("measure").classList.toggle("empty", !measured);
    setText(part("relation"), measured?.relation ?? "From");
    setOptions(select("neighbour"), neighbours.map((name) => [name, name]), measured?.from ?? "");
    for (const key of measures) showIn(input(key), measured?.[key] ?? "");
}

/**
 * @param {Base} base
 * @param {View} view
 */
function drawBase(base, view) {
    showIn(input("name"), base.name);
    setText(part("mover"), base.name);
    setOptions(select("troop"), view.troops.map(({ code, name }) => [code, `${code} ${name}`]), base.troop);
    setOptions(select("grade"), view.grades.map((grade) => [grade, `(${grade})`]), base.grade);
    select("side").value = base.side;

    const declared = !isMoving() && base.group !== "";
    const several = company().length > 1;
    const inGroup = several || (selectedFacts()?.standing.length ?? 0) > 1;
    button("ungroup").hidden = !declared;
    part("together-choice").hidden = button("pick").hidden = declared || !inGroup;
    select("expand").hidden = !selectedFacts()?.head;
    input("together").checked = several;
    button("pick").ariaPressed = String(state.picking);
    drawMeasurement();
}

/** @param {Terrain} piece */
function drawTerrain(piece) {
    showIn(input("piece-name"), piece.name);
    select("piece-kind").value = piece.kind;
    input("blocks-sight").checked = piece.blocksSight;
    button("remove-corner").disabled = state.chosen.corner === null;
}

function draw() {
    const [base, piece] = [selectedBase(), selectedTerrain()];
    const chosen = state.draft ? "draft-tools" : base ? "base-tools" : piece ? "piece-tools" : "hint";
    const shown = hasErrors() || state.ruler ? "hint" : chosen;
    for (const each of part("bar").children) each.toggleAttribute("hidden", each.id !== shown);
    if (shown === "hint") setText(part("hint"), hint());
    button("finish-draft").disabled = !canFinishDraft();
    button("drop-corner").disabled = !state.draft?.points.length;
    if (piece) drawTerrain(piece);
    if (base && state.view) drawBase(base, state.view);
}

/**
 * A list that serves as a menu of things to do.
 * @param {string} id Also the edit, and the field that takes the choice.
 */
function takeFromMenu(id) {
    editBase(id, { [id]: select(id).value });
    select(id).value = "";
}

export function startBar() {
    onChange(draw);
    onClicks({
        "advance": () => editBase("advance"),
        "turn-left": () => turn(-45),
        "turn-right": () => turn(45),
        "copy": () => editBase("copy"),
        "ungroup": () => editBase("ungroup"),
        "pick": () => update({ picking: !state.picking }),
        "delete": deleteSelection,
        "delete-piece": deleteSelection,
        "remove-corner": removeCorner,
        "finish-draft": finishDraft,
        "drop-corner": dropLastCorner,
        "cancel-draft": () => update({ draft: null, pane: "terrain" }),
    });
    const changeTroop = () => editBase("troop", { troop: select("troop").value, grade: select("grade").value });
    onChanges({
        "troop": changeTroop,
        "grade": changeTroop,
        "side": () => editBase("side", { side: select("side").value }),
        "together": () => setCompany(input("together").checked ? (selectedFacts()?.standing ?? []) : []),
        "neighbour": () => show({ neighbour: select("neighbour").value }),
        "outcome": () => takeFromMenu("outcome"),
        "expand": () => takeFromMenu("expand"),
        "piece-kind": () => apply({ do: "terrain-kind", kind: select("piece-kind").value }),
        "blocks-sight": () => apply({ do: "block-sight", on: input("blocks-sight").checked }),
    });
    bindBox(input("name"), (to) => ({ do: "rename", to }));
    bindBox(input("piece-name"), (to) => ({ do: "rename-terrain", to }));
    for (const key of measures) {
        input(key).addEventListener("focus", () => input(key).select());
        bindBox(input(key), (value) =>
            ({ do: isMoving() ? "measure-move" : "measure", from: select("neighbour").value, key, value }));
    }
}
