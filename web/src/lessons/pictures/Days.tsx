// The days of the weather table as dots, which regroup by the chosen column.

import { classColour, Legend, Segmented } from "../../kit";
import { bound } from "../../state";
import { curve } from "../../tree/geometry";
import { keptText } from "../frame/linking";
import { Bars } from "./Bars";
import { Canvas, type Room } from "./Canvas";

interface Column {
  name: string;
  answers: string[];
  by_day: number[];
  gain: number;
}

export interface Weather {
  classes: string[];
  labels: number[];
  columns: Column[];
}

export const column = keptText("column", "temperature", /^\w+$/);

export function Days({ classes, labels, columns }: Weather) {
  const chosen = columns.find(({ name }) => name === column.value) ?? columns[0];
  if (!chosen) return null;
  const bars = columns.map(({ name, gain }) => ({
    name,
    parts: [gain],
    figure: `${gain.toFixed(3)} bits`,
    strong: name === chosen.name,
  }));
  return (
    <>
      <Canvas label={`${labels.length} days, grouped by ${chosen.name}`} ems={17.5}>
        {(room) => <Groups {...room} column={chosen} labels={labels} />}
      </Canvas>
      <div class="row spread">
        <Segmented
          label="Ask about"
          options={columns.map(({ name }) => ({ value: name, label: name }))}
          {...bound(column)}
          value={chosen.name}
        />
        <Legend classes={classes} />
      </div>
      <div class="stack tight">
        <h2 class="muted">Information gain</h2>
        <Bars label="Information gain" bars={bars} full={Math.max(...columns.map((c) => c.gain))} />
      </div>
    </>
  );
}

const IN_A_ROW = 3;

function Groups({ width, em, column, labels }: Room & { column: Column; labels: number[] }) {
  const pitch = Math.min(2.1 * em, width / (labels.length + 1));
  const days = labels.map((label, day) => ({ label, day })).sort((a, b) => a.label - b.label);
  const root = { x: width / 2, y: 4.9 * em };
  const groups = column.answers.map((answer, index) => ({
    answer,
    members: days.filter(({ day }) => column.by_day[day] === index),
    x: width / 2 + ((index + 0.5) / column.answers.length - 0.5) * Math.min(width, 46 * em),
    y: 10.2 * em,
  }));
  return (
    <g text-anchor="middle">
      {days.map(({ label, day }, place) => (
        <circle
          key={day}
          cx={root.x + (place - (days.length - 1) / 2) * pitch}
          cy={1.2 * em}
          r={0.4 * pitch}
          fill={classColour(label)}
        />
      ))}
      <text class="strong large" x={root.x} y={4 * em}>
        {column.name}?
      </text>
      {groups.map((group) => (
        <g key={group.answer}>
          <path
            class="sketch-edge"
            d={curve(root, group)}
            stroke-width={0.11 * em * group.members.length}
          />
          <text class="large" x={group.x} y={11.9 * em}>
            {group.answer}
          </text>
        </g>
      ))}
      {days.map((member) => {
        const { x = 0, members = [] } = groups[column.by_day[member.day] ?? 0] ?? {};
        const place = members.indexOf(member);
        const [left, top] = [
          x + ((place % IN_A_ROW) - 1) * pitch,
          13.8 * em + Math.floor(place / IN_A_ROW) * pitch,
        ];
        return (
          <circle
            key={member.day}
            class="lesson-glides"
            style={{ transform: `translate(${left}px, ${top}px)` }}
            r={0.4 * pitch}
            fill={classColour(member.label)}
          />
        );
      })}
    </g>
  );
}
