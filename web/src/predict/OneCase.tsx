// A form for one case. Every answer may be left unknown, and the case's path lights up in the tree.

import { useMemo } from "preact/hooks";
import { Button, ClassName, classColour, Notice, percent, Select, TextField } from "../kit";
import { ask, dataset, linked, type Result, selectedRows, useAsk } from "../state";
import { TreeView } from "../tree";

interface Question {
  name: string;
  /** Null where the answer is typed. */
  categories: string[] | null;
  hint: string;
}

interface Verdict {
  predicted: number;
  probabilities: number[];
  /** By node: the part of the case that reaches it. */
  reach: number[];
  /** The conditions of its leaf, if it ends in just one. */
  reasons: string[] | null;
  /** Why an answer could not be used. */
  faults: [name: string, fault: string][];
}

const MOST_CLASSES_SHOWN = 3;
const written = linked("case", "");

export function OneCase({ result }: { result: Result }) {
  const { model, tree } = result;
  const text = written.value;
  const answers = useMemo(() => new Map(new URLSearchParams(text)), [text]);
  const cells = useMemo(() => [...answers], [answers]);
  const form = useAsk<Question[]>("predicting.questions", { model });
  const asked = useAsk<Verdict>("predicting.one_case", { model, cells });
  // While a new tree is being asked about, the old one's answer would light the wrong nodes.
  const settled = useMemo(() => ({ done: false }), [model]);
  settled.done ||= !asked.pending;
  // With no answer at all, a tree that has learned from gaps could give a confident, odd verdict.
  const blank = Boolean(form.value?.length) && !form.value?.some(({ name }) => answers.has(name));
  const verdict = settled.done && !blank ? asked.value : null;
  const marks = useMemo(
    () =>
      verdict?.reach.map((part, id) =>
        part > 0 && part < 1 && !tree.nodes[id]?.children.length
          ? { note: `${percent(part)} of the case` }
          : null,
      ),
    [verdict, tree],
  );

  const write = (next: Iterable<[string, string]>) => {
    written.value = new URLSearchParams([...next].filter(([, answer]) => answer)).toString();
  };
  const takeRow = async () => {
    const rows = selectedRows.value;
    const pick = Math.floor(Math.random() * (rows?.length || (dataset.value?.rows ?? 0)));
    write(await ask<[string, string][]>("predicting.row", { model, row: rows?.[pick] ?? pick }));
  };

  return (
    <section class="stack predict" aria-label="One case">
      <div class="row spread">
        <h2>One case</h2>
        <div class="row">
          {dataset.value && (
            <Button kind="quiet" disabled={!form.value?.length} onClick={takeRow}>
              Fill from a random row
            </Button>
          )}
          <Button kind="quiet" disabled={!answers.size} onClick={() => write([])}>
            Clear
          </Button>
        </div>
      </div>
      {(asked.error ?? form.error) && <Notice kind="error">{asked.error ?? form.error}</Notice>}
      <div class="stack">
        <div class="case-form">
          {form.value?.map((question) => (
            <Answer
              key={question.name}
              question={question}
              value={answers.get(question.name) ?? ""}
              fault={new Map(verdict?.faults).get(question.name)}
              onChange={(answer) => write(new Map(answers).set(question.name, answer))}
            />
          ))}
          {form.value?.length === 0 && <p class="muted">This tree asks no questions.</p>}
        </div>
        <div class="case-verdict" role="status" aria-label="Prediction" aria-busy={asked.pending}>
          {verdict && <Outcome result={result} verdict={verdict} />}
          {blank && (
            <p class="muted case-prompt">Answer what you know, and the prediction appears here.</p>
          )}
        </div>
      </div>
      <TreeView tree={tree} label="The case's path" lit={verdict?.reach} marks={marks} fill />
    </section>
  );
}

interface AnswerProps {
  question: Question;
  value: string;
  fault: string | undefined;
  onChange: (answer: string) => void;
}

function Answer({ question: { name, categories, hint }, value, fault, onChange }: AnswerProps) {
  const shared = { label: name, value, onChange };
  if (!categories)
    return <TextField {...shared} placeholder="Unknown" help={fault ?? (hint || undefined)} />;
  const options = ["", ...categories].map((option) => ({
    value: option,
    label: option || "Unknown",
  }));
  return <Select {...shared} value={categories.includes(value) ? value : ""} options={options} />;
}

function Outcome({ result, verdict }: { result: Result; verdict: Verdict }) {
  const { target, classes } = result.tree;
  const likeliest = verdict.probabilities
    .map((probability, index) => ({ probability, index }))
    .sort((a, b) => b.probability - a.probability)
    .slice(0, MOST_CLASSES_SHOWN);
  return (
    <>
      <div>
        <p class="muted">Predicted {target}</p>
        <p class="case-class">
          <ClassName index={verdict.predicted} name={classes[verdict.predicted]} />
        </p>
        <p class="muted">{explanation(result, verdict)}</p>
      </div>
      <dl class="case-chances">
        {likeliest.map(({ probability, index }) => (
          <div key={index}>
            <dt>{classes[index]}</dt>
            <dd class="number">{percent(probability)}</dd>
            <dd
              class="case-bar"
              style={{ width: `${100 * probability}%`, background: classColour(index) }}
            />
          </div>
        ))}
      </dl>
    </>
  );
}

function explanation({ settings, leaves }: Result, { reasons }: Verdict): string {
  const weighing = settings.balanced ? " Classes are weighed equally, so a rare one can win." : "";
  if (settings.average) return `Many trees vote; the picture shows the best one.${weighing}`;
  if (leaves === 1) return `Every case gets this answer.${weighing}`;
  if (reasons) return `Because ${reasons.join("; ")}.${weighing}`;
  return `An answer is unknown, so the case is shared among branches.${weighing}`;
}
