// Shows what the base that is about to move is up against: the enemy's threat zones, and each edge that it might reach.

/** @import { Option } from "./types.js" */
import { inMm } from "./camera.js";
import { refill, svg } from "./dom.js";
import { aboutScene } from "./edits.js";
import { bearing, beside, midway } from "./geometry.js";
import { knob, label, layer, line, shape } from "./marks.js";
import { signs } from "./ruling.js";
import { ask } from "./server.js";
import { company, isMoving, isStale, onChange, selectedFacts, state, update } from "./state.js";

/** @type {{situation: string, options: Option[]}} */
let known = { situation: "", options: [] };
let asking = false;

/**
 * The search may be long, so it holds up no edit, and is not begun during a drag.
 * @param {string} situation
 */
async function findOptions(situation) {
    if (asking || state.held || state.judged !== state.text || document.body.ariaBusy === "true") return;
    asking = true;
    const reply = await ask("options", aboutScene(state.text, state.chosen)).catch(() => null);
    asking = false;
    if (!reply) return; // The next change to anything asks again.
    known = { situation, options: reply.options };
    update({});
}

/** @param {Option} option */
function mark({ enemy, edge, line: [from, to], verdict, words }) {
    const outside = beside({ at: midway(from, to), facing: bearing(from, to) }, -inMm(12), 0);
    return svg(
        "g",
        { class: `option ${verdict}`, "data-enemy": enemy, "data-edge": edge },
        svg("title", {}, words),
        line([from, to], {}),
        knob(outside, 9, {}),
        label(outside, signs[verdict], "sign"),
    );
}

function draw() {
    const facts = isMoving() && !isStale() ? selectedFacts() : undefined;
    const situation = (company().length === 1 && facts?.situation) || "";
    // The job that brought these facts has yet to end.
    if (situation && situation !== known.situation) setTimeout(findOptions, 0, situation);
    const options = situation === known.situation ? known.options : [];
    const zones = facts?.zones ?? [];
    refill(layer("zones"), zones, () => zones.map((zone) => shape(zone, { class: "zone" })));
    refill(layer("options"), [options, inMm(1)], () => options.map(mark));
}

export const startReach = () => onChange(draw);
