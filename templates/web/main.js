// The table: the editor with its engine in the page. The host must be in place before the editor starts.

import { openingLink } from "./host.js";
import "../editor/main.js";
import { askEngine, startStopButton } from "./engine.js";
import { startFiles } from "./files.js";
import { startSharing } from "./sharing.js";

startStopButton();
startFiles();
startSharing(openingLink);

/**
 * For scripts: what `sponno check --format json` says of a scene.
 * @param {string} text
 * @param {{file?: string, carried?: Record<string, string>}} options The scene's name, and its edition files by path.
 */
const check = (text, options = {}) => askEngine("check", { text, ...options });
Object.assign(window, { sponno: { check } });
