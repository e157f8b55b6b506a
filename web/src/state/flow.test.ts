// The order of events between the page and a worker that answers only when a test tells it to.

import { beforeEach, expect, test, vi } from "vitest";
import * as state from "./index";
import { stopScoring } from "./scoring";

interface Call {
  name: string;
  args: Record<string, unknown>;
  resolve: (value: unknown) => void;
  reject: (error: unknown) => void;
}

const calls = vi.hoisted(() => [] as Call[]);
const machine = vi.hoisted(() => ({ hasCoreToSpare: false }));

vi.mock("virtual:solved", () => ({ default: {} }));
// One helper, which is ready at once.
vi.mock("./pool", () => ({
  hasCoreToSpare: () => machine.hasCoreToSpare,
  helpers(wanted: number, task: () => Promise<void>) {
    const running = wanted ? task().catch(() => {}) : null;
    return { dismiss: () => running };
  },
}));
vi.mock("../engine", async () => {
  const run = (name: string, args: Call["args"], { signal }: { signal?: AbortSignal } = {}) =>
    new Promise((resolve, reject) => {
      if (name === "session.adopt") resolve(null);
      else calls.push({ name, args, resolve, reject });
      signal?.addEventListener("abort", () => reject(signal.reason));
    });
  const engine = { run, call: run, status: { subscribe() {} } };
  return { ...(await import("../engine/errors")), engine };
});

const settled = () => new Promise((resolve) => setTimeout(resolve));

/** The oldest call of that name that has not been taken. */
async function take(name: string): Promise<Call> {
  await vi.waitFor(() => expect(calls.map((call) => call.name)).toContain(name), { interval: 1 });
  return calls.splice(
    calls.findIndex((call) => call.name === name),
    1,
  )[0] as Call;
}

async function answer(name: string, value: unknown = null) {
  (await take(name)).resolve(value);
  await settled();
}

const searched = (model: string, work = 100) => ({
  result: { model, tree: { nodes: [model] }, report: { work } },
  standing: { work },
});

async function open(name: string) {
  void state.openFiles([new File(["a,b"], name)]);
  await answer("session.read", { dataset: { target: name }, result: null, test_rows: 0 });
}

async function finish(model: string) {
  await answer("search.run");
  await answer("search.best", searched(model));
}

async function summarise() {
  const summary = await take("scoring.summarise");
  summary.resolve({ parts: (summary.args.trials as number[]).toSorted() });
  await settled();
}

beforeEach(async () => {
  machine.hasCoreToSpare = false;
  state.close();
  state.setSettings(state.settingsOf({}));
  calls.length = 0;
  await open("first.csv");
});

test("the answer to an earlier search is dropped", async () => {
  await answer("search.run");
  const late = await take("search.best");
  await open("second.csv");
  late.resolve(searched("stale"));
  await settled();
  expect([state.result.value, state.searching.value]).toEqual([null, true]);
  await finish("fresh");
  expect([state.result.value?.model, state.searching.value]).toEqual(["fresh", false]);
});

test("a file that cannot be read changes nothing but the message", async () => {
  await finish("kept");
  const before = state.snapshot.value;
  void state.openFiles([new File([""], "broken.csv")]);
  (await take("session.read")).reject(new Error("Line 3 is short."));
  await settled();
  expect(state.fault.value).toBe("Line 3 is short.");
  expect(state.result.value?.model).toBe("kept");
  expect(state.snapshot.value).toBe(before);
});

test("Stop ends the search at once, and its work is what a snapshot repeats", async () => {
  await take("search.run");
  state.stop();
  expect(state.searching.value).toBe(false);
  await answer("search.best", searched("so far", 4321));
  const stopped = state.snapshot.value;

  state.setSettings({ max_depth: 2 });
  expect((await take("search.run")).args.work).toBe(null);
  await state.restore(stopped);
  expect((await take("search.run")).args).toMatchObject({
    work: 4321,
    settings: { max_depth: null },
  });
});

test("quick changes to how a file is read build on one another", async () => {
  void state.setReadOptions({ target: "a" });
  await take("session.read");
  void state.setReadOptions({ ignore: ["b"] });
  expect((await take("session.read")).args.options).toEqual({ target: "a", ignore: ["b"] });
});

test("what was typed for one table does not follow to the next", async () => {
  state.linked("case", "").value = "a private name";
  await open("second.csv");
  expect(state.snapshot.value.extras).toEqual({});
});

test("a fold whose helper dies is run again, and each fold counts once", async () => {
  await finish("tree");
  await answer("scoring.plan", { kind: "folds", parts: 3 });
  (await take("scoring.trial")).reject(new Error("Python stopped."));
  for (let folds = 0; folds < 3; folds++) {
    const trial = await take("scoring.trial");
    expect(state.scores.value).toBe(null);
    trial.resolve(trial.args.part);
  }
  await summarise();
  expect([state.scores.value, state.scoring.value]).toEqual([{ parts: [0, 1, 2] }, null]);
});

test("stopping the test keeps the folds that are complete", async () => {
  await finish("tree");
  await answer("scoring.plan", { kind: "folds", parts: 3 });
  await answer("scoring.trial", 0);
  stopScoring();
  await summarise();
  expect([state.scores.value, state.scoring.value]).toEqual([{ parts: [0] }, null]);
});

test("a tree that Stop left before the search was ready is still scored", async () => {
  await take("search.run");
  state.stop();
  await answer("search.best", { ...searched("greedy"), standing: { work: 0, ready: false } });
  await answer("scoring.plan", { kind: "holdout", parts: 1 });
  expect((await take("scoring.trial")).args.work).toBe(0);
});

async function searchBesideATrial() {
  machine.hasCoreToSpare = true;
  calls.length = 0;
  await open("second.csv");
  await answer("scoring.plan", { kind: "holdout", parts: 1 });
  await answer("scoring.trial", 0);
}

test("with a core to spare, the trial runs beside the search and is not run again", async () => {
  await searchBesideATrial();
  expect([state.searching.value, state.scores.value]).toEqual([true, null]);
  await finish("tree");
  await summarise();
  expect([state.scores.value, calls]).toEqual([{ parts: [0] }, []]);
});

test.each([
  ["Stop", state.stop, { work: 100 }],
  ["another check", () => state.setCheck({ seed: 7 }), { check: { seed: 7 } }],
])("a trial that ran ahead does not count after %s", async (_, change, args) => {
  await searchBesideATrial();
  change();
  await finish("tree");
  await answer("scoring.plan", { kind: "holdout", parts: 1 });
  expect((await take("scoring.trial")).args).toMatchObject(args);
});
