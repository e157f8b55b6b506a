// Changes the source. Nothing on screen is touched until the new one has been read without fault.

import { batch } from "@preact/signals";
import { engine, InputError } from "../engine";
import { choicesFor, exampleSource, solvedExample } from "./examples";
import { contents } from "./files";
import { extras, forgetLinked } from "./linked";
import { clearScores, score } from "./scoring";
import { abandonSearch, search } from "./search";
import { explain, hold, prepare, read } from "./session";
import { type Choices, checkOf, choicesToText, DEFAULTS, settingsOf } from "./settings";
import * as store from "./store";
import type { Opened, ReadOptions, Source, SourceFile } from "./types";

/** What to do with a source once it is read. */
export interface Plan {
  choices: Choices;
  work: number | null;
  /** The views' linked values, where they come from a link. */
  extras?: Record<string, string>;
}

let latest = new AbortController();
/** The source being read, so that quick changes of its options build on one another. */
let pending: Source | null = null;

const choices = (): Choices => ({ ...store.settings.value, ...store.check.value });
const afresh = (): Plan => ({ choices: choices(), work: null });

const areUsual = (given: Choices, example: string | null | undefined) =>
  !Object.keys(choicesToText(given, choicesFor(example))).length;

/** The user's settings follow them to the next table; an example's, or an old edition, do not. */
function ownChoices(): Choices {
  const left = store.source.value;
  const own = left ? { ...choices(), edition: DEFAULTS.edition } : choices();
  return areUsual(own, left?.example) ? DEFAULTS : own;
}

/** A table, the parts of one, or a model file. */
export const openFiles = (files: File[]) => openOwn(files[0]?.name ?? "", () => contents(files));

export async function openOwn(
  name: string,
  load: () => Promise<SourceFile[]>,
  options: ReadOptions = {},
): Promise<void> {
  const plan = () => ({ choices: { ...ownChoices(), check: "auto" as const }, work: null });
  const opened = await attempt(name, async (signal) => {
    const source = { example: null, files: await load(), test: [], options };
    await readAndShow(source, plan, signal).catch((error) => {
      if (error instanceof InputError) store.refused.value = { source, fault: error.message };
      throw error;
    });
  });
  if (opened) showWorkbench();
}

export async function openTestFiles(files: File[]): Promise<void> {
  const present = store.source.value;
  if (!present) return;
  await attempt(files[0]?.name ?? "", async (signal) => {
    const next = { ...present, test: await contents(files) };
    const { opened, adopt } = await readAloud(next, signal);
    hold(next, adopt());
    batch(() => {
      store.source.value = next;
      store.testRows.value = opened.test_rows;
      store.check.value = { ...store.check.value, check: "test" };
    });
    if (!store.searching.value) void score();
  });
}

export async function openExample(id: string): Promise<void> {
  const next = { example: id, files: [], test: [], options: {} };
  if (await open(next, { choices: choicesFor(id), work: null })) showWorkbench();
}

/** Reads the same files again with other switches, such as another target. */
export function setReadOptions(patch: ReadOptions): Promise<boolean> {
  const present = pending ?? store.source.value;
  if (!present) return Promise.resolve(false);
  const next = { ...present, options: { ...present.options, ...patch } };
  return attempt(next.files[0]?.name ?? "", (signal) => readAndShow(next, afresh, signal));
}

/** An example needs no files. Says whether the source was opened. */
export function open(given: Source, plan: Plan): Promise<boolean> {
  const { example: id } = given;
  return attempt(given.files[0]?.name ?? "the example", async (signal) => {
    if (id === null) return readAndShow(given, () => plan, signal);
    const [shipped, solved] = await Promise.all([exampleSource(id), solvedExample(id)]);
    signal.throwIfAborted();
    const next = {
      ...shipped,
      test: given.test,
      options: { ...shipped.options, ...given.options },
    };
    const asShipped = JSON.stringify(next.options) === JSON.stringify(shipped.options);
    const asBuilt = plan.work === null && areUsual(plan.choices, id);
    if (!solved || !asShipped || next.test.length) return readAndShow(next, () => plan, signal);
    batch(() => {
      show(next, solved.opened, plan);
      if (!asBuilt) return void search();
      prepare(engine).catch(() => {}); // to be ready for the first click, which would report any fault
      store.result.value = solved.searched.result;
      store.standing.value = solved.searched.standing;
      store.scores.value = solved.scores;
      store.insight.value = { model: solved.searched.result.model, found: solved.insight };
    });
  });
}

/** Back to the welcome screen. */
export function close(): void {
  cancelReading();
  show(null, { dataset: null, result: null, test_rows: 0 }, { choices: ownChoices(), work: null });
}

export function cancelReading(): void {
  latest.abort();
  pending = null;
  store.reading.value = null;
}

async function attempt(name: string, steps: (signal: AbortSignal) => Promise<void>) {
  cancelReading();
  latest = new AbortController();
  const { signal } = latest;
  store.reading.value = { name, done: null };
  store.fault.value = null;
  store.refused.value = null;
  try {
    await steps(signal);
    return true;
  } catch (error) {
    const again = () => signal === latest.signal && attempt(name, steps);
    if (!signal.aborted) store.fault.value = explain(error, again);
    return false;
  } finally {
    if (!signal.aborted) cancelReading();
  }
}

async function readAloud(next: Source, signal: AbortSignal) {
  signal.throwIfAborted();
  pending = next;
  const onProgress = (done: number) => {
    const name = store.reading.value?.name ?? "";
    if (!signal.aborted) store.reading.value = { name, done };
  };
  const answer = await read(next, { signal, onProgress });
  signal.throwIfAborted();
  return answer;
}

async function readAndShow(next: Source, plan: () => Plan, signal: AbortSignal): Promise<void> {
  const { opened, adopt } = await readAloud(next, signal);
  hold(next, adopt());
  batch(() => {
    show(next, opened, plan());
    void (opened.dataset ? search() : score());
  });
}

function show(next: Source | null, opened: Opened, plan: Plan): void {
  batch(() => {
    abandonSearch();
    clearScores();
    if (plan.extras) extras.value = plan.extras;
    else if (next?.files !== store.source.value?.files) forgetLinked();
    store.source.value = next;
    store.dataset.value = opened.dataset;
    store.testRows.value = opened.test_rows;
    store.result.value = opened.result;
    store.standing.value = null;
    store.insight.value = null;
    store.settings.value = opened.result?.settings ?? settingsOf(plan.choices);
    store.check.value = checkOf(plan.choices);
    store.work.value = plan.work;
  });
}

function showWorkbench(): void {
  batch(() => {
    store.lesson.value = null;
    store.view.value = "tree";
  });
}
