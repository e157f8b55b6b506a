// The Scatter view: two columns of the user's table, with the shared selection.

import { count, Legend, Notice, Progress, plural, Select } from "../kit";
import { ask, dataset, linked, result, selectedRows, selectRows, useAsk } from "../state";
import { Scatter, type ScatterData } from "./Scatter";

const MOST_CATEGORIES = 30;

const across = linked("across", "");
const up = linked("up", "");

export default function ScatterView() {
  const columns = dataset.value?.columns ?? [];
  const names = columns.filter((one) => one.categories <= MOST_CATEGORIES).map((one) => one.name);
  const asked = new Set(result.value?.tree.nodes.map((node) => node.question));
  const numeric = (name: string) => columns.some((one) => one.name === name && !one.categories);
  const preferred = [...[...asked].filter(numeric), ...asked, ...names].filter((name) =>
    names.includes(name),
  );
  const xName = names.includes(across.value) ? across.value : preferred[0];
  const yName = [up.value, ...preferred].find((name) => name !== xName && names.includes(name));
  const [x, y] = [xName, yName].map((name) => columns.findIndex((one) => one.name === name));
  const model = result.value?.model;
  const { value: data, error } = useAsk<ScatterData>(
    "scatter.plot",
    model && yName ? { model, x, y } : null,
  );

  if (!xName || !yName) {
    return (
      <Notice>
        A scatter plot needs two columns, each of numbers or at most {MOST_CATEGORIES} categories.
      </Notice>
    );
  }

  async function onBox(box: number[] | null) {
    const bytes = box
      ? await ask<Uint8Array>("scatter.rows_within", { x, y, box })
      : new Uint8Array();
    selectRows(new Int32Array(bytes.slice().buffer));
  }

  const options = names.map((name) => ({ value: name, label: name }));
  const choose = (first: string, second: string) => {
    across.value = first;
    up.value = second;
  };
  const others = [...asked].some((name) => name && name !== xName && name !== yName);
  return (
    <div class="stack scatter-view">
      <div class="scatter-columns">
        <Select
          label="Across"
          options={options}
          value={xName}
          onChange={(name) => choose(name, name === yName ? xName : yName)}
        />
        <Select
          label="Up"
          options={options}
          value={yName}
          onChange={(name) => choose(name === xName ? yName : xName, name)}
        />
      </div>
      {error && <Notice kind="error">{error}</Notice>}
      {!data && !error && <Progress label="Plotting" value={null} />}
      {data && (
        <>
          <Scatter data={data} selectedRows={selectedRows.value} onBox={onBox} />
          <Legend classes={dataset.value?.classes ?? []} target={dataset.value?.target} />
          <p class="muted">
            Drag a box to select rows.
            {others && " Shading is paler where the tree's other columns decide."}
            {data.points.rows.length < data.placed &&
              ` ${count(data.points.rows.length)} of ${count(data.placed)} rows are drawn.`}
            {data.unplaced > 0 && ` Left out for lack of a value: ${plural(data.unplaced, "row")}.`}
          </p>
        </>
      )}
    </div>
  );
}
