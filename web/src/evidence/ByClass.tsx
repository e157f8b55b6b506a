// Figures for each class, written as fractions of the matrix's cells.

import { ClassName, count, percent, Select, sum } from "../kit";
import { linked, type Scores } from "../state";

const positive = linked("positive", "");

export function ByClass({ scores }: { scores: Scores }) {
  const { classes, matrix, recall, precision } = scores;
  const actual = matrix.map(sum);
  const predicted = classes.map((_, j) => sum(matrix.map((line) => line[j] ?? 0)));
  const figure = (share: number | null | undefined, index: number, totals: number[]) => (
    <td class="number">
      {percent(share ?? null)}
      <div class="field-help">
        {count(matrix[index]?.[index] ?? 0)} of {count(totals[index] ?? 0)}
      </div>
    </td>
  );
  const rarer = (actual[0] ?? 0) < (actual[1] ?? 0) ? 0 : 1;
  const yes = classes.includes(positive.value) ? classes.indexOf(positive.value) : rarer;
  return (
    <>
      <table class="table" aria-label="Figures by class">
        <thead>
          <tr>
            <th scope="col">Class</th>
            <th scope="col" class="number">
              Found
              <br />
              (recall)
            </th>
            <th scope="col" class="number">
              Right when said
              <br />
              (precision)
            </th>
          </tr>
        </thead>
        <tbody>
          {classes.map((name, index) => (
            <tr key={name}>
              <th scope="row">
                <ClassName index={index} name={name} />
              </th>
              {figure(recall[index], index, actual)}
              {figure(precision[index], index, predicted)}
            </tr>
          ))}
        </tbody>
      </table>
      {classes.length === 2 && (
        <>
          <Select
            label="Positive class"
            options={classes.map((name) => ({ value: name, label: name }))}
            value={classes[yes] ?? ""}
            onChange={(name) => {
              positive.value = name;
            }}
          />
          <dl class="facts">
            <dt>Sensitivity</dt>
            <dd>{percent(recall[yes] ?? null)}</dd>
            <dt>Specificity</dt>
            <dd>{percent(recall[1 - yes] ?? null)}</dd>
            <dt>False positives</dt>
            <dd>{count(matrix[1 - yes]?.[yes] ?? 0)}</dd>
            <dt>False negatives</dt>
            <dd>{count(matrix[yes]?.[1 - yes] ?? 0)}</dd>
          </dl>
        </>
      )}
      {scores.bits_per_row !== null && (
        <dl class="facts">
          <dt>Surprise per row (log loss)</dt>
          <dd>{scores.bits_per_row.toFixed(3)} bits</dd>
        </dl>
      )}
    </>
  );
}
