// The editor. The page sends gestures and draws replies: the server changes the text, snaps and judges.

import { startBar } from "./bar.js";
import { startGestures } from "./gestures.js";
import { startHeader } from "./header.js";
import { startKeyboard } from "./keyboard.js";
import { startMoves } from "./moves.js";
import { startOpening } from "./opening.js";
import { startPalette } from "./palette.js";
import { startPicture } from "./picture.js";
import { startReach } from "./reach.js";
import { startRuler } from "./ruler.js";
import { startRuling } from "./ruling.js";
import { startSettings } from "./settings.js";
import { startTable } from "./table.js";
import { startText } from "./text.js";

startHeader();
startPalette();
startSettings();
startBar();
startPicture();
startReach();
startTable();
startRuler();
startMoves();
startRuling();
startText();
startGestures();
startKeyboard();
startOpening();
