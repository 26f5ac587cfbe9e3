// Puts the page together.

import { Session } from "#game/session.js";
import { loadOptions } from "#store/options.js";
import { onStorageTrouble } from "#store/storage.js";
import { startChooser } from "#ui/chooser-dialog.js";
import { dialog, startDialogs } from "#ui/dialogs.js";
import { onPress } from "#ui/dom.js";
import { startEditor } from "#ui/editor.js";
import { startWarnings } from "#ui/messages.js";
import { startOptions } from "#ui/options-dialog.js";
import { startRanking } from "#ui/ranking-dialog.js";
import { startSaves } from "#ui/saves-dialog.js";
import { startStages } from "#ui/stages.js";
import { Table } from "#ui/table.js";
import { startTimer } from "#ui/timer.js";
import { startTools } from "#ui/tools.js";

onStorageTrouble(startWarnings());
const options = loadOptions();
const session = new Session();
const table = new Table(session, options);

startDialogs();
startTools(session, options, table);
startTimer(session, table);
startStages(session, table);
startChooser(session);
startOptions(session, options);
startRanking(session);
startSaves(session);
startEditor(session);
onPress("open-how", () => dialog("how").showModal());

session.play(session.game);
