// A few amounts on one scale, each with its name and its figure.

export interface Bar {
  name: string;
  /** Stacked from the left, the first in ink and the second in grey. */
  parts: readonly number[];
  figure: string;
  strong?: boolean;
}

export function Bars({ label, bars, full }: { label: string; bars: readonly Bar[]; full: number }) {
  return (
    <table class="lesson-bars" aria-label={label}>
      <tbody>
        {bars.map(({ name, parts, figure, strong }) => (
          <tr key={name} class={strong ? "strong" : undefined}>
            <th scope="row">{name}</th>
            <td>
              <div>
                {parts.map((part, index) => (
                  <span key={index} style={{ width: `${(100 * Math.max(part, 0)) / full}%` }} />
                ))}
              </div>
            </td>
            <td class="number">{figure}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
