// Opening the scene in the page's address, and giving the player a link to the one on the table.

import { choose } from "../editor/dialog.js";
import { attributeAt, input, part } from "../editor/dom.js";
import { enqueue } from "../editor/edits.js";
import { openText } from "../editor/opening.js";
import { hasErrors, state, tell } from "../editor/state.js";
import { readScene, refuse } from "./files.js";
import { readLink, writeLink } from "./link.js";

/** @param {string} hash */
async function openLink(hash) {
    try {
        const { text, carried, move } = await readLink(hash);
        const scene = await readScene("What this link holds", new Blob([text]));
        if (!(await openText(scene.text, carried, "", move))) return;
        const editions = Object.keys(carried).join(", ");
        if (hasErrors()) tell("The scene in this link has an error. Was the link cut short on its way?");
        else if (editions) tell(`This link brings rules of its own, in ${editions.slice(0, 200)}.`);
    } catch (error) {
        await refuse("The link cannot be opened", error);
    }
}

/** Takes the link out of the address, where a reload would open it again over the player's changes. */
export function takeLink() {
    const { hash } = location;
    if (hash) history.replaceState(null, "", location.pathname + location.search);
    return hash;
}

/**
 * Browsers let a page copy or send only during a click, so this cannot wait for the dialog to close.
 * @param {MouseEvent} event
 */
function pass(event) {
    const box = input("answer");
    const choice = attributeAt(event, "value");
    if (choice === "send") navigator.share({ url: box.value }).catch(() => {}); // The player has thought better of it.
    if (choice !== "copy") return;
    box.select();
    // Its successor is withheld from a club's site that has no certificate.
    if (document.execCommand("copy")) tell("The link is copied.");
    else event.preventDefault();
}

async function share() {
    const { text, carried, chosen: { move } } = state;
    const link = location.href.replace(/[?#].*/, "") + (await writeLink({ text, carried, move }));
    const isOnline = location.protocol.startsWith("http");
    const explanation = isOnline
        ? "The link holds the whole scene. Whoever opens it sees this position and its ruling."
        : "The link holds the whole scene, but starts with the place of this file on your device. Others can put the " +
          "part from # onwards after the address of their own copy.";
    const canSend = isOnline && "share" in navigator;
    const choices = { copy: "Copy the link", ...(canSend && { send: "Send it…" }), "": "Close" };
    part("choices").addEventListener("click", pass);
    await choose("Share this position", explanation, choices, link);
    part("choices").removeEventListener("click", pass);
}

/** @param {string} hash What `takeLink` gave before the editor started. */
export function startSharing(hash) {
    part("share").addEventListener("click", () => enqueue(share));
    addEventListener("hashchange", () => location.hash && openLink(takeLink()));
    if (hash) openLink(hash);
}
