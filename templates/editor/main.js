// The editor. The page sends gestures and draws replies: the server changes the text, snaps and judges.

import { startBar } from "./bar.js";
import { startGestures } from "./gestures.js";
import { startHeader } from "./header.js";
import { startKeyboard } from "./keyboard.js";
import { startMoves } from "./moves.js";
import { startOpening } from "./opening.js";
import { startPalette } from "./palette.js";
import { startPicture } from "./picture.js";
import { startRuling } from "./ruling.js";
import { startTable } from "./table.js";
import { startText } from "./text.js";

startHeader();
startPalette();
startBar();
startPicture();
startTable();
startMoves();
startRuling();
startText();
startGestures();
startKeyboard();
startOpening();
