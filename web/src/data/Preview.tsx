// The file's cells. Only those on screen exist, so a million rows scroll like ten.

import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { ClassName, Dialog, useSize } from "../kit";
import { selectedRows, useAsk } from "../state";
import { ColumnCard, KIND_NAMES } from "./Columns";
import { Histogram } from "./Histogram";
import type { CellWindow, Field, Layout } from "./types";
import { useDistributions } from "./useDistributions";
import { around, columnsAt, indices, rowsAt, type Span, scrollRange } from "./viewport";

/** In ems. */
const SIZES = { row: 2, head: 7.25, column: 9, widestColumn: 18, gutter: 4.5, scrollbar: 1 };
const STEPS = { rows: 32, columns: 8 };

export function Preview({ layout }: { layout: Layout }) {
  const { ref, width, height, em } = useSize();
  const [scroll, setScroll] = useState({ top: 0, left: 0 });
  const [opened, setOpened] = useState<string | null>(null);
  const selected = selectedRows.value;
  useLayoutEffect(() => ref.current?.scrollTo({ top: 0 }), [selected]);

  const { fields } = layout;
  const total = selected?.length ?? layout.rows;
  const fitting = Math.max(Math.floor((height / em - SIZES.head - SIZES.scrollbar) / SIZES.row), 1);
  const rows = rowsAt(scroll.top, total, fitting, SIZES.row * em);
  const share = (width / em - SIZES.gutter - 2 * SIZES.scrollbar) / fields.length;
  const column = Math.min(Math.max(share, SIZES.column), SIZES.widestColumn);
  const columns = columnsAt(scroll.left, fields.length, width, column * em);
  const near = around(columns, fields.length, STEPS.columns);
  const cells = useCells(around(rows, total, STEPS.rows), near, selected);
  const distributions = useDistributions(fields.slice(near.first, near.first + near.count));
  const shown = fields.slice(columns.first, columns.first + columns.count);
  const field = fields.find(({ name }) => name === opened);
  const range = scrollRange(total, fitting, SIZES.row * em);
  const across = (count: number) => `${SIZES.gutter + count * column}em`;

  return (
    <>
      <section
        ref={ref}
        class="data-preview"
        aria-label="Rows of the file"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
        tabIndex={0}
        onScroll={({ currentTarget: { scrollTop, scrollLeft } }) =>
          setScroll({ top: scrollTop, left: scrollLeft })
        }
      >
        <div style={{ width: across(fields.length), height: `calc(100% + ${range}px)` }}>
          <table
            aria-label="Data"
            aria-rowcount={total + 1}
            aria-colcount={fields.length + 1}
            style={{ width: across(shown.length), marginLeft: `${columns.first * column}em` }}
          >
            <thead>
              <tr style={{ height: `${SIZES.head}em` }}>
                <th scope="col" class="gutter" style={{ width: `${SIZES.gutter}em` }}>
                  {layout.sheet === null ? "Line" : "Row"}
                </th>
                {shown.map((each) => (
                  <th key={each.name} scope="col" class={each.role}>
                    <button type="button" title={each.name} onClick={() => setOpened(each.name)}>
                      <strong>{each.name}</strong>
                      <span class="muted">{caption(each)}</span>
                      {each.role !== "ignored" && <Histogram of={distributions.get(each.name)} />}
                    </button>
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {indices(rows).map((place) => {
                const at = cells?.rows.indexOf(selected?.[place] ?? place) ?? -1;
                const texts = cells?.texts[at];
                const offset = columns.first - (cells?.first_column ?? 0);
                return (
                  <tr key={place} aria-rowindex={place + 2} style={{ height: `${SIZES.row}em` }}>
                    <th scope="row" class="gutter">
                      {cells?.lines[at]}
                    </th>
                    {shown.map((each, index) => (
                      <Cell
                        key={each.name}
                        field={each}
                        text={texts?.[offset + index]}
                        label={cells?.labels[at] ?? 0}
                      />
                    ))}
                  </tr>
                );
              })}
            </tbody>
          </table>
        </div>
      </section>
      {field && (
        <Dialog title="Column" onClose={() => setOpened(null)}>
          <ColumnCard
            field={field}
            notes={layout.notes}
            distribution={distributions.get(field.name)}
          />
        </Dialog>
      )}
    </>
  );
}

function useCells(places: Span, columns: Span, selected: Int32Array | null): CellWindow | null {
  const rows = useMemo(
    () => indices(places).map((place) => selected?.[place] ?? place),
    [places.first, places.count, selected],
  );
  const args = { rows, first_column: columns.first, n_columns: columns.count };
  return useAsk<CellWindow>("preview.window", args).value;
}

function Cell({ field, text, label }: { field: Field; text: string | undefined; label: number }) {
  return (
    <td class={field.kind === "numeric" ? `${field.role} number` : field.role} title={text}>
      {field.role === "class" && text ? <ClassName index={label} name={text} /> : text}
    </td>
  );
}

const caption = ({ role, kind }: Field) =>
  ({ class: "To be predicted", ignored: "Left out", used: KIND_NAMES[kind] })[role];
