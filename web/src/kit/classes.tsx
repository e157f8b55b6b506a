// The ways a class is shown outside a picture.

import { classColour, N_COLOURS } from "./palette";

export function ClassName({ index, name }: { index: number; name: string | undefined }) {
  return (
    <span class="class-name">
      <span class="swatch" style={{ background: classColour(index) }} />
      {name}
    </span>
  );
}

export function Legend({
  classes,
  target,
}: {
  classes: readonly string[];
  target?: string | undefined;
}) {
  return (
    <ul class="legend" aria-label="Classes">
      {target && <li class="class-name">{target}:</li>}
      {classes.slice(0, N_COLOURS).map((name, index) => (
        <li key={name}>
          <ClassName index={index} name={name} />
        </li>
      ))}
      {classes.length > N_COLOURS && (
        <li>and {classes.length - N_COLOURS} more, whose colours repeat</li>
      )}
    </ul>
  );
}

/** Counts or probabilities by class, as one stacked bar. */
export function ClassBar({ counts }: { counts: readonly number[] }) {
  const total = counts.reduce((all, part) => all + part, 0);
  return (
    <span class="class-bar" aria-hidden="true">
      {counts.map(
        (part, index) =>
          part > 0 && (
            <span key={index} style={{ flexGrow: part / total, background: classColour(index) }} />
          ),
      )}
    </span>
  );
}
