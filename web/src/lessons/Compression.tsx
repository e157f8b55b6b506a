// Lesson: the minimum description length principle, with a tree built by hand.

import { useState } from "preact/hooks";
import { Button, tenths } from "../kit";
import type { TreeData } from "../state";
import { pathTo, TreeView } from "../tree";
import { Lesson } from "./frame/Lesson";
import { keptText, set } from "./frame/linking";
import { useEngine } from "./frame/useEngine";
import { THESIS } from "./frame/workbench";
import { Bars } from "./pictures/Bars";
import { Key } from "./pictures/Key";

interface Length {
  text: string;
  tree_bits: number;
  data_bits: number;
}

interface Measured {
  tree: TreeData;
  questions: string[];
  /** By node: what the tree's text becomes with each change there. */
  nodes: { question: number | null; as_leaf: string; asking: (string | null)[] }[];
  yours: Length;
  bare: Length;
  shortest: Length;
  is_shortest: boolean;
}

const BARE = "-";
const built = keptText("tree", BARE, /^[\d-]{1,99}$/);

const total = ({ tree_bits, data_bits }: Length) => tree_bits + data_bits;

export function Compression() {
  const answer = useEngine<Measured>({
    name: "compression.measure",
    args: { tree: built.value },
    example: "titanic",
  });
  const { value } = answer;
  return (
    <Lesson
      steps={[
        {
          text: "A friend has the Titanic’s passenger list, but not who survived. You must send that in as few bits as you can. With no tree, it takes nearly a bit for each passenger.",
          show: set(built, BARE),
        },
        {
          text: "Send a tree first. Where a leaf’s passengers mostly share one fate, their fates are cheap to send. One good question saves a great many bits.",
          show: set(built, "0--"),
        },
        {
          text: (
            <>
              The tree costs bits too, so a question that only fits accidents makes the message
              longer. The <strong>shortest description</strong> keeps what is pattern and leaves out
              what is noise, with no test set to tell it which.
            </>
          ),
          show: () => set(built, value?.shortest.text ?? BARE)(),
        },
      ]}
      task={{
        text: "Give everyone a question. Then pick a leaf in the tree, and go on. Can you match the shortest message? Can you beat it?",
        show: set(built, BARE),
      }}
      outcome={
        value?.is_shortest &&
        `${tenths(total(value.yours))} bits, and nobody can beat that: the search has proven that no tree of these ${value.questions.length} questions does better.`
      }
      answer={answer}
      workbench={{
        table: {
          name: "titanic-yes-or-no.csv",
          csv: { name: "compression.csv", example: "titanic" },
        },
        settings: THESIS,
      }}
    >
      {value && <Builder {...value} />}
    </Lesson>
  );
}

function Builder({ tree, questions, nodes, yours, bare, shortest }: Measured) {
  const [picked, setPicked] = useState(0);
  const selected = picked < nodes.length ? picked : 0;
  const node = nodes[selected];
  const answers = pathTo(tree, selected).flatMap((id) => {
    const { parent = -1, answer } = tree.nodes[id] ?? {};
    return parent < 0 ? [] : `${answer === "no" ? "not " : ""}${tree.nodes[parent]?.question}`;
  });
  const bar = (name: string, length: Length) => ({
    name,
    parts: [length.tree_bits, length.data_bits],
    figure: `${tenths(total(length))} bits`,
    strong: length === yours,
  });
  return (
    <>
      <div class="stack tight">
        <Bars
          label="Length of the message"
          bars={[bar("No tree", bare), bar("Yours", yours), bar("Shortest", shortest)]}
          full={Math.max(total(bare), total(yours))}
        />
        <Key
          items={[
            [
              `Your tree: ${tenths(yours.tree_bits)} bits`,
              <path key="tree" d="M-8 0H8" stroke="var(--ink)" stroke-width={9} />,
            ],
            [
              `The fates: ${tenths(yours.data_bits)} bits`,
              <path key="data" d="M-8 0H8" stroke="var(--line-strong)" stroke-width={9} />,
            ],
          ]}
        />
      </div>
      <fieldset class="lesson-choices row">
        <legend>
          Ask <strong>{answers.length ? `those who are ${answers.join(", ")}` : "everyone"}</strong>
        </legend>
        {questions.map((question, index) => {
          const text = node?.asking[index];
          return (
            <Button
              key={question}
              disabled={!text}
              aria-pressed={node?.question === index}
              onClick={set(built, text ?? BARE)}
            >
              {question}?
            </Button>
          );
        })}
        <Button aria-pressed={node?.question === null} onClick={set(built, node?.as_leaf ?? BARE)}>
          nothing
        </Button>
      </fieldset>
      <div class="lesson-tree">
        <TreeView
          tree={tree}
          selected={selected}
          onSelect={(id) => setPicked(id ?? selected)}
          fill
        />
      </div>
      <div class="row">
        <Button onClick={set(built, BARE)}>Clear</Button>
        <Button onClick={set(built, shortest.text)}>Show the shortest</Button>
      </div>
    </>
  );
}
