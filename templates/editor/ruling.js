// The verdict on the chosen move, with its grounds.

/** @import { Ruling } from "./types.js" */
import { html, part, refill } from "./dom.js";
import { currentMove, hasErrors, onChange, state } from "./state.js";

const signs = { legal: "✓", illegal: "✗", undecided: "?" };

/** @param {Ruling} ruling */
export const verdictWords = (ruling) => `${signs[ruling.verdict]} ${ruling.words}`;

/** @param {Ruling} ruling */
function article(ruling) {
    return html(
        "article",
        { class: ruling.verdict },
        html("h3", {}, verdictWords(ruling), html("small", {}, `${ruling.name}, ${ruling.distance}`)),
        html("p", {}, ruling.reason, " ", ruling.rule && html("b", {}, `Rule: ${ruling.rule}.`)),
        ...(ruling.steps.length ? [html("p", { class: "small" }, `Path: ${ruling.steps.join(", ")}.`)] : []),
        ...ruling.mismatches.map((words) => html("p", { class: "mismatch" }, words)),
    );
}

export function startRuling() {
    onChange(() => {
        const rulings = currentMove()?.rulings;
        const notJudged = state.view?.notJudged ?? "";
        const next = state.mode === "setup" ? "go to 2 Move and drag a base" : "drag a base";
        part("ruling").classList.toggle("stale", hasErrors());
        refill(part("ruling"), [rulings, notJudged, next], () => rulings
            ? [...rulings.map(article), html("p", { class: "small" }, notJudged)]
            : [html("p", { class: "quiet" }, `The ruling will appear here when you ${next} to where its move ends.`)]);
    });
}
