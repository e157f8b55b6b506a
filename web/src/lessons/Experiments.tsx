// Lesson: the thesis's experiments, run again.

import { NumberField, type Point, Progress, plural, Segmented, Slider, tenths } from "../kit";
import { bound } from "../state";
import { Lesson } from "./frame/Lesson";
import { keptChoice, keptNumber, keptSeed, MOST_SEED, set } from "./frame/linking";
import { useEngine } from "./frame/useEngine";
import { generated, THESIS } from "./frame/workbench";
import { Chart } from "./pictures/Chart";
import { Key } from "./pictures/Key";

/** Figures are points: leaves, and per cent of errors. */
interface Entrant {
  name: string;
  method: string;
  published: Point | null;
  results: Point[];
  mean: Point;
  spread: Point;
}

interface Report {
  problem: "xd6" | "led";
  rows: number;
  /** The least possible error, from one leaf up. */
  curve: number[];
  /** The thesis's own comes first. */
  entrants: [Entrant, ...Entrant[]];
}

const FIRST_SEED = 0;
const problem = keptChoice("problem", ["xd6", "led"]);
const seed = keptSeed(FIRST_SEED);
const draws = keptNumber("draws", 10, 1, 100);

const PROBLEMS = [
  { value: "xd6", label: "XD6" },
  { value: "led", label: "LED" },
] as const;

const ERRORS_SHOWN = { xd6: [8, 30], led: [25, 31] } as const;

const greedyIn = ({ entrants }: Report) =>
  entrants.find(({ method }) => method === "quinlan-rivest");

export function Experiments() {
  const answer = useEngine<Report>({
    name: "experiments.run",
    args: { problem: problem.value, seed: seed.value, draws: draws.value },
  });
  const report = answer.value;
  const done = report?.entrants[0].results.length ?? 0;
  return (
    <Lesson
      steps={[
        {
          text: "Shortleaf grew from a thesis, which tested its exact search on two artificial problems. XD6 hides a rule of nine bits under noise. Since we know the rule, we can compute each tree’s true error, and the least error that any tree of its size could have.",
          show: set(problem, "xd6"),
        },
        {
          text: (
            <>
              In the thesis’s table, the exact search is well ahead of the greedy one. But that
              table comes from a single sample. On fresh samples the exact trees are smaller, yet{" "}
              <strong>not reliably more accurate</strong>.
            </>
          ),
          show: set(problem, "xd6"),
        },
        {
          text: "LED is a digit on a faulty display. Here every learner comes close to the best possible error, and the very large greedy trees that were published do not appear in our runs.",
          show: set(problem, "led"),
        },
      ]}
      task={{
        text: "Type a seed of your own. How often does the exact tree beat the greedy one?",
        show: set(problem, "xd6"),
      }}
      outcome={report && !answer.busy && seed.value !== FIRST_SEED && contest(report)}
      answer={answer}
      controls={
        <>
          <Segmented label="Problem" options={PROBLEMS} {...bound(problem)} />
          <NumberField label="Seed" min={0} max={MOST_SEED} whole {...bound(seed)} />
          <Slider label="Samples" min={1} max={100} {...bound(draws)} />
        </>
      }
      workbench={{ table: generated(problem.value, seed.value), settings: THESIS }}
    >
      {report && (
        <>
          <div style={{ visibility: answer.busy ? "visible" : "hidden" }}>
            <Progress label="Samples done" value={done / draws.value} />
          </div>
          <SizeAndError {...report} />
          <Results
            entrants={report.entrants}
            caption={`Mean ± deviation over ${plural(done, "sample")} of ${plural(report.rows, "row")}`}
          />
        </>
      )}
    </Lesson>
  );
}

function contest(report: Report): string {
  const greedy = greedyIn(report)?.results ?? [];
  const leads = report.entrants[0].results.map(
    ([, error], draw) => (greedy[draw]?.[1] ?? 0) - error,
  );
  const [wins, losses] = [1, -1].map((sign) => leads.filter((lead) => sign * lead > 1e-9).length);
  return `In ${plural(leads.length, "sample")}, the exact tree had fewer errors in ${wins} and more in ${losses}. Shortest is a promise about bits, not about the next row.`;
}

const CROSS = "M-4.5 -4.5 4.5 4.5M-4.5 4.5 4.5 -4.5";

function SizeAndError(report: Report) {
  const [exact, greedy] = [report.entrants[0], greedyIn(report)];
  const [least, most] = ERRORS_SHOWN[report.problem];
  const top = Math.max(
    most,
    ...[exact, greedy].flatMap((one) => one?.results.map(([, error]) => error) ?? []),
  );
  const curve = report.curve.map((error, index): Point => [index + 1, Math.min(error, top)]);
  return (
    <div class="stack tight">
      <Chart
        label="Size and error of each tree, above the least error that is possible"
        ems={16}
        x={{ label: "leaves", domain: [0, curve.length] }}
        y={{
          label: "wrong, of all possible cases",
          domain: [least, top],
          format: (error) => `${error}%`,
        }}
        series={[
          {
            name: "Best possible",
            points: curve.slice(Math.max(curve.findIndex(([, error]) => error < top) - 1, 0)),
            shape: "steps",
          },
        ]}
      >
        {(x, y) =>
          [greedy, exact].map((entrant) => (
            <g key={entrant?.name}>
              {entrant?.results.map(([leaves, error], draw) => (
                <circle
                  key={draw}
                  class={entrant === exact ? "solid" : "hollow"}
                  cx={x(leaves)}
                  cy={y(error)}
                  r={entrant === exact ? "0.3em" : "0.36em"}
                />
              ))}
              {entrant?.published && (
                <g transform={`translate(${x(entrant.published[0])} ${y(entrant.published[1])})`}>
                  <path class="inked" d={CROSS} />
                  <text
                    class="haloed"
                    x="-0.6em"
                    y={entrant === exact ? "1.5em" : "-0.8em"}
                    text-anchor={entrant === exact ? "end" : "middle"}
                  >
                    {entrant === exact ? "exact" : "greedy"}
                  </text>
                </g>
              )}
            </g>
          ))
        }
      </Chart>
      <Key
        items={[
          ["Exact", <circle key="exact" class="solid" r={4.5} />],
          ["Greedy (Quinlan-Rivest)", <circle key="greedy" class="hollow" r={4} />],
          ["Published", <path key="published" class="inked" d={CROSS} />],
          ["Best possible", <path key="curve" class="inked" d="M-8 0H8" />],
        ]}
      />
    </div>
  );
}

function Results({ entrants, caption }: { entrants: Entrant[]; caption: string }) {
  return (
    <table class="table lesson-results">
      <caption class="muted">{caption}</caption>
      <thead>
        <tr>
          <th scope="col">Learner</th>
          {["Leaves", "Wrong, %", "Published"].map((title) => (
            <th key={title} scope="col" class="number">
              {title}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {entrants.map(({ name, mean, spread, published }) => (
          <tr key={name}>
            <th scope="row">{name}</th>
            {([0, 1] as const).map((side) => (
              <td key={side} class="number">
                {tenths(mean[side])} <span class="muted">±{tenths(spread[side])}</span>
              </td>
            ))}
            <td class="number">
              {published && (
                <>
                  <span>{published[0]} leaves,</span> <span>{published[1]}%</span>
                </>
              )}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
