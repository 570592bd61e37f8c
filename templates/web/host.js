// Answers within the page all that the editor would ask of `sponno serve`.

import { host } from "../editor/server.js";
import { askEngine } from "./engine.js";
import { deliverHere } from "./pictures.js";
import { folderCalls } from "./shelf.js";
import { takeLink } from "./sharing.js";

/**
 * @param {string} route
 * @param {any} body
 */
async function sendHere(route, body) {
    return new Response(route in folderCalls ? JSON.stringify(folderCalls[route](body)) : await askEngine(route, body));
}

Object.assign(host, { send: sendHere, deliver: deliverHere, savesTo: "It goes among your downloads." });
document.body.dataset.host = "file";

/** The editor writes its own address as it starts. */
export const openingLink = takeLink();
