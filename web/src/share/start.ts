// Starts what runs behind the views: Python, the address and saved work, recovery, offline use.

import { engine } from "../engine";
import { keepOffline } from "../offline";
import { watchEngine } from "../recovery";
import { keepHistory } from "./history";

export function start(): void {
  watchEngine();
  // A linked example is fetched before Python takes up the line. Work that needs Python starts it.
  void keepHistory().then(() => engine.start());
  keepOffline();
}
