import * as app from "./app";
import { asset } from "./assets";
import { startBlocks } from "./blocks";
import { book, keepOffline } from "./classroom";
import { download, find, on, root } from "./dom";
import { startMarks } from "./marks";
import { startNavigation } from "./navigation";
import { startPreferences } from "./preferences";
import { startReading } from "./reading";
import { startSearch } from "./search";
import { startTerms } from "./terms";
import { loadRest } from "./wasm";

// What the app and the classroom's script may call.
Object.assign(window, { reconcile: { asset, book, download, loadRest, crashed: app.crashed } });
root.dataset.app = "loading";

const open = (dialog: string) => find<HTMLDialogElement>(dialog).showModal();
on("click", "[data-action=contents]", () => open("#contents"));
on("click", "[data-action=search]", () => open("#search"));
on("click", "[data-action=close]", (button) => button.closest("dialog")?.close());
on("click", "[data-action=reload]", () => location.reload());

startPreferences();
startReading();
startMarks();
startBlocks();
startTerms();
startSearch();
// The text comes first, and does not share the connection with the simulator.
void startNavigation().then(app.load).then(keepOffline);
