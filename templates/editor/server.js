// Talking to the editor's host: `sponno serve`, unless templates/web has put the engine in the page itself.

import { html } from "./dom.js";

/**
 * What to draw, as the call "download" takes it. The type is "svg", "pdf", "png" or "handout".
 * @typedef {{type: string, paper: string} & Record<string, unknown>} DownloadRequest
 */

export class ServerError extends Error {
    /**
     * @param {string} message
     * @param {number} status 0 if there was no answer.
     */
    constructor(message, status) {
        super(message);
        this.status = status;
    }
}

/**
 * @param {string} route
 * @param {object} body
 */
async function post(route, body) {
    const response = await fetch(`/_editor/api/${route}`, {
        method: "POST",
        headers: { "Content-Type": "application/json" },
        body: JSON.stringify(body),
    }).catch(() => {
        throw new ServerError("sponno serve is not answering. Start it again, and keep this page open.", 0);
    });
    if (!response.ok) throw new ServerError((await response.text()).trim(), response.status);
    return response;
}

/**
 * Puts a file among the browser's downloads.
 * @param {Blob} bytes
 * @param {string} name
 */
export function offerFile(bytes, name) {
    const href = URL.createObjectURL(bytes);
    html("a", { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * @param {DownloadRequest} request
 * @param {string} stem
 */
async function download(request, stem) {
    const isHandout = request.type === "handout";
    const name = isHandout ? `${stem}-handout.pdf` : `${stem}.${request.type}`;
    offerFile(await (await send("download", request)).blob(), name);
    return `Downloaded ${name}.${isHandout ? " Open it and print it at 100%." : ""}`;
}

export const host = { send: post, deliver: download, savesTo: "It goes in the folder of scenes." };

/**
 * @param {string} route
 * @param {object} body
 */
export const send = (route, body) => host.send(route, body);

/**
 * Downloads or prints a figure.
 * @param {DownloadRequest} request
 * @param {string} stem Of the file's name.
 * @returns {Promise<string>} What to tell the user.
 */
export const deliver = (request, stem) => host.deliver(request, stem);

/**
 * @param {string} route
 * @param {object} body
 */
export async function ask(route, body) {
    return (await send(route, body)).json();
}

/**
 * Calls `changed` whenever a file in the source folder has been written, added or removed.
 * @param {string} stamp The state of the folder that the caller already knows of.
 * @param {() => unknown} changed
 */
export async function watchFolder(stamp, changed) {
    for (;;) {
        await new Promise((resume) => setTimeout(resume, 400));
        if (document.hidden) continue;
        try {
            const now = (await ask("stamp", {})).stamp;
            if (now !== stamp) await changed();
            stamp = now;
        } catch {
            // The server may be restarted; the next round finds it.
        }
    }
}
