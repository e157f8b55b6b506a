// Labelled form controls. Each reports a change at once, and only a valid one.

import type { ComponentChildren } from "preact";
import { useId, useState } from "preact/hooks";

interface Labelled<T> {
  label: string;
  value: T;
  onChange: (value: T) => void;
  help?: string | undefined;
  hideLabel?: boolean;
  disabled?: boolean;
}

export interface Option<T extends string = string> {
  value: T;
  label: string;
  disabled?: boolean;
  /** In a Select, the heading that it stands under. */
  group?: string;
}

interface FieldProps extends Pick<Labelled<unknown>, "label" | "help" | "hideLabel"> {
  invalid?: boolean;
  aside?: ComponentChildren;
  children: (control: { id: string; "aria-describedby": string | undefined }) => ComponentChildren;
}

function Field({ label, help, hideLabel, invalid, aside, children }: FieldProps) {
  const id = useId();
  return (
    <div class="field">
      <div class={hideLabel ? "visually-hidden" : "row spread"}>
        <label for={id}>{label}</label>
        {aside}
      </div>
      {children({ id, "aria-describedby": help && `${id}-help` })}
      {help && (
        <p id={`${id}-help`} class={invalid ? "field-help invalid" : "field-help"}>
          {help}
        </p>
      )}
    </div>
  );
}

export function Select<T extends string>(props: Labelled<T> & { options: readonly Option<T>[] }) {
  const optionsIn = (group: string | undefined) =>
    props.options
      .filter((option) => option.group === group)
      .map(({ value, label, disabled }) => (
        <option key={value} value={value} disabled={disabled}>
          {label}
        </option>
      ));
  return (
    <Field {...props}>
      {(control) => (
        <select
          {...control}
          class="input"
          value={props.value}
          disabled={props.disabled}
          onChange={(event) => props.onChange(event.currentTarget.value as T)}
        >
          {[...new Set(props.options.map(({ group }) => group))].map((group) =>
            group ? (
              <optgroup key={group} label={group}>
                {optionsIn(group)}
              </optgroup>
            ) : (
              optionsIn(group)
            ),
          )}
        </select>
      )}
    </Field>
  );
}

interface TextProps extends Labelled<string> {
  placeholder?: string | undefined;
  /** Says what is wrong with a text, which is then not reported. */
  fault?: (text: string) => string | null;
  inputMode?: "decimal" | "text";
}

export function TextField({ value, onChange, fault, ...props }: TextProps) {
  const [draft, setDraft] = useState<string | null>(null);
  const wrong = draft === null ? null : (fault?.(draft) ?? null);
  return (
    <Field {...props} help={wrong ?? props.help} invalid={wrong !== null}>
      {(control) => (
        <input
          {...control}
          class="input"
          autocomplete="off"
          inputMode={props.inputMode}
          placeholder={props.placeholder}
          disabled={props.disabled}
          aria-invalid={wrong !== null}
          value={draft ?? value}
          onBlur={() => setDraft(null)}
          onInput={({ currentTarget: { value: text } }) => {
            setDraft(text);
            if (!fault?.(text)) onChange(text);
          }}
        />
      )}
    </Field>
  );
}

export interface Range {
  min?: number;
  max?: number;
  whole?: boolean;
}

/** What is wrong with a text as a number in a range, if anything. */
export function numberFault(text: string, { min, max, whole }: Range): string | null {
  const value = text.trim() === "" ? Number.NaN : Number(text);
  if (!Number.isFinite(value)) return "Enter a number.";
  if (whole && !Number.isInteger(value)) return "Enter a whole number.";
  if (min !== undefined && value < min) return `Enter at least ${min}.`;
  if (max !== undefined && value > max) return `Enter at most ${max}.`;
  return null;
}

export function NumberField({ value, onChange, ...props }: Labelled<number> & Range) {
  return (
    <TextField
      {...props}
      inputMode="decimal"
      value={String(value)}
      fault={(text) => numberFault(text, props)}
      onChange={(text) => onChange(Number(text))}
    />
  );
}

interface SliderProps extends Labelled<number> {
  min: number;
  max: number;
  step?: number;
  format?: (value: number) => string;
}

export function Slider({ value, format = String, ...props }: SliderProps) {
  return (
    <Field {...props} aside={<span class="muted number">{format(value)}</span>}>
      {(control) => (
        <input
          {...control}
          class="slider"
          type="range"
          min={props.min}
          max={props.max}
          step={props.step ?? 1}
          value={value}
          disabled={props.disabled}
          aria-valuetext={format(value)}
          onInput={(event) => props.onChange(event.currentTarget.valueAsNumber)}
        />
      )}
    </Field>
  );
}

export function Checkbox({ label, value, onChange, help, hideLabel, disabled }: Labelled<boolean>) {
  const id = useId();
  return (
    <div class="field">
      <label class="checkbox">
        <input
          type="checkbox"
          checked={value}
          disabled={disabled}
          aria-describedby={help && id}
          onChange={(event) => onChange(event.currentTarget.checked)}
        />
        <span class={hideLabel ? "visually-hidden" : undefined}>{label}</span>
      </label>
      {help && (
        <p id={id} class="field-help">
          {help}
        </p>
      )}
    </div>
  );
}

/** A few choices side by side. */
export function Segmented<T extends string>(
  props: Labelled<T> & { options: readonly Option<T>[] },
) {
  const name = useId();
  return (
    <fieldset class="segmented" aria-label={props.label} disabled={props.disabled}>
      {props.options.map(({ value, label, disabled }) => (
        <label key={value}>
          <input
            type="radio"
            name={name}
            checked={value === props.value}
            disabled={disabled}
            onChange={() => props.onChange(value)}
          />
          {label}
        </label>
      ))}
    </fieldset>
  );
}
