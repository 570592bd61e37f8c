// The troops and terrain that can be added.

/** @import { Edit, Point } from "./types.js" */
import { isInView, onTable, viewCentre } from "./camera.js";
import { applyAndReveal, snapReach } from "./commands.js";
import { attributeAt, button, html, part, refill } from "./dom.js";
import { addPlainTerrain } from "./drafting.js";
import { follow } from "./dragging.js";
import { Run, show } from "./edits.js";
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
    show({ selection: null });
    const run = new Run();
    let overTable = false;
    follow(press, {
        move(event) {
            overTable = isInView(onTable(event));
            if (overTable) run.propose(adding(troop, onTable(event), snapReach(event)));
        },
        drop: () => overTable || run.abandon(),
        cancel: () => run.abandon(),
        tap: () => addInView(troop),
    });
}

function draw() {
    const { troops = [], grades = [] } = state.view ?? {};
    part("palette").className = side;
    refill(part("palette"), [troops, grade], () => troops.map(({ code, name }) =>
        html("button", { "data-troop": code, "data-key": code, "aria-label": name },
            html("b", {}, code, html("span", {}, `(${grade})`)), html("span", {}, name))));
    refill(part("grades"), [grades, grade], () => grades.map((each) => {
        const title = gradeNames[each] ?? each;
        return html("button", { "data-grade": each, "data-key": each, "aria-pressed": each === grade, title }, each);
    }));
    for (const each of sides) button(`side-${each}`).ariaPressed = String(each === side);
    for (const tool of part("terrain-tools").children) {
        tool.ariaPressed = String(tool.getAttribute("data-terrain") === state.draft?.kind);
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
    // As on the table, a quick drag must not be taken for a fling. Where the list scrolls, the browser needs the touch.
    part("palette").addEventListener("touchstart", (event) => {
        if (event.target instanceof Element && getComputedStyle(event.target).touchAction === "none") {
            event.preventDefault();
        }
    }, { passive: false });
    // A click with no `detail` comes from the keyboard.
    part("palette").addEventListener("click", (event) => {
        const troop = attributeAt(event, "data-troop");
        if (troop && event.detail === 0) addInView(troop);
    });
    part("terrain-tools").addEventListener("click", (event) => {
        const kind = attributeAt(event, "data-terrain");
        if (!kind) return;
        show({ selection: null });
        if (event.detail === 0) addPlainTerrain(kind);
        else update({ draft: state.draft?.kind === kind ? null : { kind, points: [] }, ruler: null, pane: "selected" });
    });
}
