// The verdict on the chosen move, with its grounds.

/** @import { Move, Ruling } from "./types.js" */
import { html, part, refill } from "./dom.js";
import { currentMove, isMoving, isStale, onChange, state } from "./state.js";

export const signs = { legal: "✓", illegal: "✗", undecided: "?", unjudged: "–" };

/** @param {Ruling} ruling */
export const verdictWords = (ruling) => `${ruling.umpired ? "§" : signs[ruling.verdict]} ${ruling.words}`;

/**
 * An umpire's word is not to be taken for the solver's.
 * @param {Ruling} ruling
 */
export const verdictClass = (ruling) => `${ruling.verdict}${ruling.umpired ? " umpired" : ""}`;

/**
 * @param {Move} move
 * @returns {Ruling | undefined}
 */
export const leadingRuling = ({ rulings }) => rulings.find((ruling) => ruling.verdict !== "legal") ?? rulings[0];

/** @param {{name: string, going: string}} missing */
function askFor({ name, going }) {
    return html("button", { "data-going": going, "data-of": name }, `Give ${name}'s move in ${going} going`);
}

/**
 * @param {Move} move
 * @param {Ruling} ruling
 */
function article(move, ruling) {
    const who = move.inABody ? `Group of ${move.rulings.length}: ${ruling.name}` : ruling.name;
    const mismatches = move.inABody ? move.rulings.flatMap((each) => each.mismatches) : ruling.mismatches;
    return html(
        "article",
        { class: verdictClass(ruling) },
        html("h3", {}, verdictWords(ruling), html("small", {}, `${who}, ${ruling.distance}, under ${move.edition}`)),
        ...(ruling.missing ? [askFor(ruling.missing)] : []),
        html("p", {}, ruling.reason, " ", ruling.rule && html("b", {}, `Rule: ${ruling.rule}.`)),
        ...(ruling.steps.length ? [html("p", { class: "small" }, `Path: ${ruling.steps.join(", ")}.`)] : []),
        ...mismatches.map((words) => html("p", { class: "mismatch" }, words)),
    );
}

export function startRuling() {
    onChange(() => {
        const move = currentMove();
        const notJudged = state.view?.notJudged ?? "";
        const next = isMoving() ? "drag a base" : "go to 2 Move and drag a base";
        const [first, last] = move?.lines ?? [0, -1];
        const problems = isStale() ? [] : state.problems;
        const warnings = problems.filter(({ file, line }) => !file && first <= line && line <= last);
        part("ruling").classList.toggle("stale", isStale());
        refill(part("ruling"), [move, warnings, notJudged, next], () => move?.rulings.length
            ? [
                ...move.rulings.slice(0, move.inABody ? 1 : undefined).map((ruling) => article(move, ruling)),
                ...warnings.map(({ message }) => html("p", { class: "mismatch" }, message)),
                html("p", { class: "small" }, notJudged),
            ]
            : [html("p", { class: "quiet" }, `The ruling will appear here when you ${next} to where its move ends.`)]);
    });
}
