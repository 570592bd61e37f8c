// Talking to `sponno serve`.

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
export async function send(route, body) {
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
