// Further workers for scoring. Each costs about 100 MB and a second to start, so they are called
// only for work that drags on, and let go soon after it.

import { Engine } from "../engine";
import { prepare } from "./session";
import { source } from "./store";

const MOST_HELPERS = 3;
const MOST_BYTES = 20e6; // every worker holds its own copy of the table
const PATIENCE_MS = 400;
const IDLE_MS = 120_000;

const idle = new Map<Engine, ReturnType<typeof setTimeout>>();

function borrow(): Engine {
  const [worker = new Engine()] = idle.keys();
  clearTimeout(idle.get(worker));
  idle.delete(worker);
  return worker;
}

function giveBack(worker: Engine): void {
  const close = () => idle.delete(worker) && worker.close();
  if (worker.status.peek().stage === "failed") worker.close();
  else idle.set(worker, setTimeout(close, IDLE_MS));
}

function affordable(): number {
  const bytes = source.peek()?.files.reduce((total, file) => total + file.bytes.length, 0) ?? 0;
  const phone = matchMedia("(pointer: coarse)").matches;
  if (phone || bytes > MOST_BYTES) return 0;
  return Math.min(MOST_HELPERS, navigator.hardwareConcurrency - 1);
}

/** Whether a helper can work beside a search and still leave a core to draw it. */
export const hasCoreToSpare = () => affordable() > 1;

/** Runs `task` on up to `wanted` workers, as each gets ready. A helper that fails just drops out. */
export function helpers(wanted: number, task: (worker: Engine) => Promise<void>) {
  const running: Promise<void>[] = [];
  const preparing = new Set<Engine>();

  async function help() {
    const worker = borrow();
    preparing.add(worker);
    const ready = await prepare(worker).then(
      () => true,
      () => false,
    );
    if (!preparing.delete(worker)) return; // dismissed meanwhile
    if (ready) {
      running.push(task(worker).catch(() => {}));
      await running.at(-1);
    }
    giveBack(worker);
  }

  const call = () => Array.from({ length: Math.min(wanted, affordable()) }, help);
  const timer = setTimeout(call, idle.size ? 0 : PATIENCE_MS);
  return {
    /** Calls no more helpers, and waits for those that have begun. */
    async dismiss() {
      clearTimeout(timer);
      preparing.forEach(giveBack); // so that the next task does not start yet another
      preparing.clear();
      await Promise.all(running);
    },
  };
}
