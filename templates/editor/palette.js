// The troops and terrain that can be added, and the scene's settings.

/** @import { Edit, Point } from "./types.js" */
import { isInView, onTable, viewCentre } from "./camera.js";
import { applyAndReveal, snapReach } from "./commands.js";
import { attributeAt, button, html, part, refill, setOptions, setValue } from "./dom.js";
import { addPlainTerrain } from "./drafting.js";
import { follow } from "./dragging.js";
import { LiveEdit, apply } from "./edits.js";
import { centre, distance, plus } from "./geometry.js";
import { onChange, state, update } from "./state.js";

/** @type {Record<string, string>} */
const gradeNames = { S: "Superior", O: "Ordinary", I: "Inferior", F: "Fast", X: "Exception" };
const sides = ["own", "enemy"];
let side = "own";
let grade = "O";

/**
 * @param {string} troop
 * @param {Point} at
 * @param {number} reach
 * @returns {Edit}
 */
function adding(troop, at, reach) {
    return { do: "add", troop, grade, side, centre: at, reach };
}

/**
 * Each side starts in its own half of what is on the screen, and spreads out from the middle.
 * @param {string} troop
 */
function addInView(troop) {
    return applyAndReveal(() => {
        const { bases = [], baseWidth = 40 } = state.view ?? {};
        const across = side === "own" ? -baseWidth : baseWidth;
        const spots = [0, 1, -1, 2, -2, 3, -3].map((file) => plus(viewCentre(), [1.4 * baseWidth * file, across]));
        const free = spots.find((spot) => bases.every((base) => distance(centre(base), spot) > 1.2 * baseWidth));
        return adding(troop, free ?? spots[0], 0);
    });
}

/** @param {PointerEvent} press */
function dragFromPalette(press) {
    const troop = attributeAt(press, "data-troop");
    if (!troop || press.button !== 0) return;
    const live = new LiveEdit();
    let overTable = false;
    follow(press, {
        move(event) {
            overTable = isInView(onTable(event));
            if (overTable) live.propose(adding(troop, onTable(event), snapReach(event)));
        },
        drop: () => (overTable ? live.keep() : live.abandon()),
        cancel: () => live.abandon(),
        tap: () => addInView(troop),
    });
}

function settingBoxes() {
    const boxes = document.querySelectorAll("[data-setting]");
    return /** @type {NodeListOf<HTMLInputElement | HTMLSelectElement>} */ (boxes);
}

function draw() {
    const { troops = [], grades = [], editions = [], settings = {} } = state.view ?? {};
    part("palette").className = side;
    refill(part("palette"), [troops, grade], () => troops.map(({ code, name }) =>
        html("button", { "data-troop": code, "data-key": code }, html("b", {}, `${code}(${grade})`), name)));
    refill(part("grades"), [grades, grade], () => grades.map((each) => {
        const title = gradeNames[each] ?? each;
        return html("button", { "data-grade": each, "data-key": each, "aria-pressed": each === grade, title }, each);
    }));
    for (const each of sides) button(`side-${each}`).ariaPressed = String(each === side);
    for (const tool of part("terrain-tools").children) {
        tool.ariaPressed = String(tool.getAttribute("data-terrain") === state.draft?.kind);
    }
    for (const box of settingBoxes()) {
        const key = box.dataset.setting ?? "";
        const value = settings[key] ?? "";
        if (box instanceof HTMLInputElement) setValue(box, value);
        else if (key === "rules") setOptions(box, editions.map(({ id, title }) => [id, title]), value);
        else if (box.value !== value) box.value = value;
    }
}

export function startPalette() {
    onChange(draw);
    for (const each of sides) {
        button(`side-${each}`).addEventListener("click", () => {
            side = each;
            draw();
        });
    }
    part("grades").addEventListener("click", (event) => {
        grade = attributeAt(event, "data-grade") || grade;
        draw();
    });
    part("palette").addEventListener("pointerdown", dragFromPalette);
    // A click with no `detail` comes from the keyboard.
    part("palette").addEventListener("click", (event) => {
        const troop = attributeAt(event, "data-troop");
        if (troop && event.detail === 0) addInView(troop);
    });
    part("terrain-tools").addEventListener("click", (event) => {
        const kind = attributeAt(event, "data-terrain");
        if (kind && event.detail === 0) addPlainTerrain(kind);
        else if (kind) update({ draft: state.draft?.kind === kind ? null : { kind, points: [] }, selection: null });
    });
    for (const box of settingBoxes()) {
        box.addEventListener("change", () => apply({ do: "set", key: box.dataset.setting, value: box.value }));
    }
}
