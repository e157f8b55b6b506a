// Starts what runs behind the views: Python, the address and saved work, recovery, offline use.

import { engine } from "../engine";
import { keepOffline } from "../offline";
import { watchEngine } from "../recovery";
import { keepHistory } from "./history";

export function start(): void {
  keepHistory();
  watchEngine();
  engine.start();
  keepOffline();
}
