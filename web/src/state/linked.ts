// Small pieces of a view's or a lesson's own state, which travel in links.

import { computed, signal } from "@preact/signals";

export const extras = signal<Record<string, string>>({});

/** A text that belongs to one view or lesson and travels in links. Treat it as untrusted. */
export function linked(key: string, initial: string): { value: string } {
  const current = computed(() => extras.value[key] ?? initial);
  return {
    get value() {
      return current.value;
    },
    set value(text) {
      const { [key]: _, ...others } = extras.peek();
      extras.value = text === initial ? others : { ...others, [key]: text };
    },
  };
}

/** The props that tie a control to a signal or a linked value. */
export const bound = <T>(state: { value: T }) => ({
  value: state.value,
  onChange: (next: T) => {
    state.value = next;
  },
});

/** What was typed or chosen for one table must not follow into another's link. */
export function forgetLinked(): void {
  const kept = Object.entries(extras.peek()).filter(([key]) => key.startsWith("lesson."));
  extras.value = Object.fromEntries(kept);
}
