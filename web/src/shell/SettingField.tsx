// The control for one row of the settings table.

import { Checkbox, Select, TextField } from "../kit";
import { faultOf, fromText, type Row, toText } from "../state/settings";

interface SettingProps {
  row: Row<unknown>;
  value: unknown;
  onChange: (value: unknown) => void;
}

export function SettingField({ row, value, onChange }: SettingProps) {
  const { label, help } = row;
  const text = toText(value);
  switch (row.kind) {
    case "switch":
      return <Checkbox label={label} help={help} value={value === true} onChange={onChange} />;
    case "choice":
      return (
        <Select label={label} help={help} options={row.options} value={text} onChange={onChange} />
      );
    case "number":
      return (
        <TextField
          label={label}
          help={help}
          value={text}
          placeholder={row.blank}
          inputMode={row.words ? "text" : "decimal"}
          fault={(typed) => faultOf(row, typed)}
          onChange={(typed) => onChange(fromText(row, typed))}
        />
      );
    case "several": {
      const chosen = text.split(",");
      const toggled = (one: string, on: boolean) =>
        row.options
          .map((option) => option.value)
          .filter((each) => (each === one ? on : chosen.includes(each)));
      return (
        <fieldset class="group">
          <legend>{label}</legend>
          {row.options.map((option) => (
            <Checkbox
              key={option.value}
              label={option.label}
              value={chosen.includes(option.value)}
              onChange={(on) => onChange(toggled(option.value, on))}
            />
          ))}
        </fieldset>
      );
    }
  }
}
