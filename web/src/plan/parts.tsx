// The parts of the Plan view that put questions of their own to the engine.

import { useState } from "preact/hooks";
import { Button, count, Notice } from "../kit";
import { dataset, download, stemOf, type TreeData, testRows, useAsk } from "../state";
import { CaseSteps } from "./CaseSteps";
import { Checklist, printChecklist } from "./Checklist";
import { PlanTree } from "./PlanTree";
import type { Case, Planner, Plans, Prices, Steps } from "./types";

/** Names one plan to the engine. */
export interface Request {
  model: string;
  prices: Prices;
  planner: Planner;
}

const MOST_STEPS_SHOWN = 200;

export function WalkedTree(props: { request: Request; tree: TreeData; plans: Plans }) {
  const { request, tree, plans } = props;
  const [nth, setNth] = useState(0);
  const hasRows = dataset.value !== null || testRows.value > 0;
  const asked = useAsk<Case>("plan.case", hasRows ? { ...request, nth } : null, { stepped: true });
  const walked = asked.value;
  const [progress, setProgress] = useState({ walked, made: 0 });
  const made = progress.walked === walked && !asked.pending ? progress.made : 0;
  const plan = plans.plans[request.planner];
  const at = walked?.moves[made - 1]?.after ?? null;
  const picture = (
    <figure class="stack tight">
      <PlanTree tree={tree} plan={plan} share={plans.share} at={at} />
      <figcaption class="muted">
        {at !== null
          ? "The way to where the case stands is lit."
          : plan.guesses
            ? "A dashed branch is guessed, and is right as often as its node says. What is faded is met only after a restart."
            : "Every question is tested."}
      </figcaption>
    </figure>
  );
  if (!walked) return picture;
  return (
    <CaseSteps
      tree={tree}
      walked={walked}
      made={made}
      busy={asked.pending}
      onChange={(next) => setProgress({ walked, made: next })}
      onAnother={() => setNth(nth + 1)}
    >
      {picture}
    </CaseSteps>
  );
}

export function PrintableChecklist({ request, target }: { request: Request; target: string }) {
  const { value, error, pending } = useAsk<Steps>("plan.steps", { ...request }, { stepped: true });
  if (error) return <Notice kind="error">{error}</Notice>;
  if (!value) return null;
  const more = value.steps.length - MOST_STEPS_SHOWN;
  return (
    <section class="stack" aria-label="Checklist">
      <div class="row spread">
        <h3>Checklist</h3>
        <div class="row">
          <Button
            disabled={pending}
            onClick={() => printChecklist(`Checklist for ${target}`, value)}
          >
            Print
          </Button>
          <Button
            icon="download"
            disabled={pending}
            onClick={() => download(`${stemOf()}_checklist.txt`, value.text, "text/plain")}
          >
            Download
          </Button>
        </div>
      </div>
      <Checklist rules={value.rules} steps={value.steps.slice(0, MOST_STEPS_SHOWN)} />
      {more > 0 && <p class="muted">Print and Download give the other {count(more)} steps too.</p>}
    </section>
  );
}
