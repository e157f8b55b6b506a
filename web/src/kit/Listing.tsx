// Preformatted text that scrolls. Of a very long one, only the start is drawn.

const MOST_SHOWN = 60_000;

export function Listing({ label, text, busy }: { label: string; text: string; busy?: boolean }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <section class="listing" aria-label={label} aria-busy={busy} tabIndex={0}>
      <pre>
        {text.slice(0, MOST_SHOWN)}
        {text.length > MOST_SHOWN && "\n… Copy gives all of it."}
      </pre>
    </section>
  );
}
