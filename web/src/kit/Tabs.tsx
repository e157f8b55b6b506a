// A row of tabs and the panel of the chosen one.

import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import type { Option } from "./fields";

interface TabsProps<T extends string> {
  label: string;
  options: readonly Option<T>[];
  value: T;
  onChange: (value: T) => void;
  children: ComponentChildren;
}

export function Tabs<T extends string>({
  label,
  options,
  value,
  onChange,
  children,
}: TabsProps<T>) {
  const id = useId();

  function move(event: KeyboardEvent, from: number) {
    const steps: Record<string, number> = {
      ArrowLeft: from - 1,
      ArrowRight: from + 1,
      Home: 0,
      End: -1,
    };
    const to = steps[event.key];
    const option = to === undefined ? undefined : options.at(to % options.length);
    if (!option) return;
    event.preventDefault();
    onChange(option.value);
    document.getElementById(`${id}-${option.value}`)?.focus();
  }

  return (
    <>
      <div class="tabs" role="tablist" aria-label={label}>
        {options.map((option, index) => (
          <button
            key={option.value}
            id={`${id}-${option.value}`}
            type="button"
            role="tab"
            aria-selected={option.value === value}
            aria-controls={id}
            tabIndex={option.value === value ? 0 : -1}
            onClick={() => onChange(option.value)}
            onKeyDown={(event) => move(event, index)}
          >
            {option.label}
          </button>
        ))}
      </div>
      <div id={id} class="tab-panel" role="tabpanel" aria-labelledby={`${id}-${value}`}>
        {children}
      </div>
    </>
  );
}
