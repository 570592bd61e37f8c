// Damages shared links at random, inside their packing and outside it. Usage: links_fuzz SECONDS FINDS

import "./no_page.js";
import { deepStrictEqual, match, ok } from "node:assert";
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import { readLink, writeLink } from "../../templates/web/link.js";

const scenes = readdirSync("tests/fuzz/seeds").map((name) => readFileSync(`tests/fuzz/seeds/${name}`, "utf8"));
const pieces = ["&", "=", "%", "%ff", "%20", "+", "#", "yaml=", "move=", "file:", "z=", "null", "[", "]", "{", "}", '"',
    ",", "-1", "1e99", "__proto__", "\\ud800", "é"];

const below = (count) => Math.floor(Math.random() * count);
const anyOf = (list) => list[below(list.length)];

function damaged(text) {
    for (let changes = below(4); changes > 0; changes--) {
        // Most of the structure is at the two ends.
        const at = anyOf([below(text.length), below(30), Math.max(text.length - below(30), 0)]);
        text = text.slice(0, at) + anyOf(["", anyOf(pieces)]) + text.slice(at + anyOf([0, 1, below(text.length)]));
    }
    return text;
}

function anyLink() {
    const [text, edition] = [anyOf(scenes), anyOf(scenes)];
    const json = JSON.stringify([text, { "club.yaml": edition }, below(5)]);
    const packed = (inside) => `#z=${deflateSync(inside).toString("base64url")}`;
    return anyOf([
        () => packed(damaged(json)),
        () => damaged(packed(json)),
        () => damaged(`#move=2&file:club.yaml=${encodeURIComponent(edition)}&yaml=${encodeURIComponent(text)}`),
    ])();
}

/** Returns whether the link opens. */
async function check(link) {
    let scene;
    try {
        scene = await readLink(link);
    } catch (error) {
        match(error.message, /^This link /);
        return false;
    }
    ok([scene.text, ...Object.values(scene.carried)].every((each) => typeof each === "string"));
    ok(Number.isSafeInteger(scene.move) && scene.move >= 0);
    deepStrictEqual(await readLink(await writeLink(scene)), scene);
    return true;
}

async function main([seconds, finds]) {
    let [tried, opened] = [0, 0];
    for (const end = Date.now() + 1000 * Number(seconds); Date.now() < end; tried++) {
        const link = anyLink();
        try {
            if (await check(link)) opened++;
        } catch (error) {
            writeFileSync(`${finds}/links-${Date.now()}`, link);
            throw error;
        }
    }
    console.log(`${tried} links tried, of which ${opened} opened.`);
}

main(process.argv.slice(2));
