// A legend for marks that are not classes.

import type { ComponentChildren } from "preact";

/** Each mark is drawn around the origin, in a box of 18 by 10. */
export function Key({ items }: { items: readonly (readonly [string, ComponentChildren])[] }) {
  return (
    <ul class="legend lesson-key">
      {items.map(([name, mark]) => (
        <li key={name}>
          <svg width="1.5em" height="0.9em" viewBox="-9 -5 18 10" aria-hidden="true">
            {mark}
          </svg>
          {name}
        </li>
      ))}
    </ul>
  );
}
