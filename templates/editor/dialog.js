// Asks the user one question.

import { find, html, input, part } from "./dom.js";

const dialog = find("dialog", HTMLDialogElement);

/**
 * @param {string} question
 * @param {string} explanation
 * @param {Record<string, string>} choices The words of each button, by its value. The first is the usual one,
 *     and the one with no value is "Cancel" unless it is given.
 * @param {string} [suggestion] Adds a box to type in.
 * @returns {Promise<string>} The value chosen; empty if the user cancels.
 */
export function choose(question, explanation, choices, suggestion) {
    part("question").textContent = question;
    part("explanation").textContent = explanation;
    input("answer").hidden = suggestion === undefined;
    input("answer").value = suggestion ?? "";
    const buttons = Object.entries({ ...choices, "": choices[""] ?? "Cancel" });
    part("choices").replaceChildren(
        ...buttons.map(([value, words], index) => html("button", { value, class: index ? "" : "primary" }, words)),
    );
    dialog.returnValue = "";
    dialog.showModal();
    input("answer").select();
    return new Promise((resolve) => {
        dialog.addEventListener("close", () => resolve(dialog.returnValue), { once: true });
    });
}

/**
 * @param {string} question
 * @param {string} explanation
 * @param {string} verb
 * @param {string} suggestion
 * @returns {Promise<string>} What was typed; empty if the user cancels.
 */
export async function askForText(question, explanation, verb, suggestion) {
    return (await choose(question, explanation, { yes: verb }, suggestion)) && input("answer").value.trim();
}

export const isAsking = () => dialog.open;
