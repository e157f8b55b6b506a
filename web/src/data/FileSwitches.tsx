// The switches that apply to the whole file.

import { useEffect, useState } from "preact/hooks";
import { Checkbox, type Option, Select, TextField } from "../kit";
import { reshape, type Switches, switches } from "./switches";
import type { Layout } from "./types";

const HEADER_LINES = 20;

const options = (labels: Record<string, string>): Option[] =>
  Object.entries({ "": "Automatic", ...labels }).map(([value, label]) => ({ value, label }));

const SEPARATORS = options({
  ",": "Comma",
  ";": "Semicolon",
  "\t": "Tab",
  "|": "Bar",
  " ": "Space",
});
const DECIMALS = options({ ".": "Point: 1,234.5", ",": "Comma: 1.234,5" });
const DATE_ORDERS = options({ true: "Day first: 31/01", false: "Month first: 01/31" });
const ENCODINGS = options({
  utf_8: "Unicode (UTF-8)",
  utf_16_le: "Unicode (UTF-16)",
  cp1252: "Western",
  cp1250: "Central European",
  cp1251: "Cyrillic",
  cp1253: "Greek",
  cp1254: "Turkish",
  cp1255: "Hebrew",
  cp1256: "Arabic",
  cp1257: "Baltic",
  cp932: "Japanese",
  gb18030: "Simplified Chinese",
  cp950: "Traditional Chinese",
  cp949: "Korean",
  mac_roman: "Old Mac",
});

export function SheetChoice({ layout }: { layout: Layout }) {
  return (
    <Select
      label="Sheet"
      value={switches.value.sheet ?? layout.sheet ?? ""}
      options={layout.sheets.map((name) => ({ value: name, label: name }))}
      onChange={(sheet) => reshape({ sheet, header: null })}
    />
  );
}

interface SwitchesProps {
  now: Switches;
  /** How the file was read, as far as that is known. */
  layout: Partial<Layout>;
  change: (patch: Switches) => void;
  /** For a switch that may rename the columns. */
  reshape: (patch: Switches) => void;
}

export function FileSwitches({ now, layout, change, reshape }: SwitchesProps) {
  return (
    <div class="data-switches">
      {layout.header_line !== null && (
        <Select
          label="Header row"
          value={String(now.header ?? layout.header_line ?? "")}
          options={headerOptions(layout)}
          onChange={(line) => reshape({ header: line ? Number(line) : null })}
        />
      )}
      {layout.separator !== null && (
        <Select
          label="Separator"
          value={now.separator ?? ""}
          options={SEPARATORS}
          onChange={(mark) => reshape({ separator: mark || null })}
        />
      )}
      {layout.sheet === null && (
        <Select
          label="Encoding"
          value={now.encoding ?? ""}
          options={ENCODINGS}
          onChange={(name) => reshape({ encoding: name || null })}
        />
      )}
      <Select
        label="Decimal mark"
        value={now.decimal ?? ""}
        options={DECIMALS}
        onChange={(mark) => change({ decimal: mark || null })}
      />
      <Select
        label="Order of dates"
        value={String(now.day_first ?? "")}
        options={DATE_ORDERS}
        onChange={(order) => change({ day_first: order ? order === "true" : null })}
      />
      <Marks
        label="Also missing"
        example="unknown; 999"
        value={now.missing}
        onChange={(missing) => change({ missing })}
      />
      <Marks
        label="Not missing"
        example="NA"
        value={now.not_missing}
        onChange={(not_missing) => change({ not_missing })}
      />
      <Checkbox
        label={'Keep "Yes" and "yes" apart'}
        value={now.keep_case ?? false}
        onChange={(keep_case) => change({ keep_case })}
      />
    </div>
  );
}

function headerOptions({ header_line: line, sheet }: Partial<Layout>): Option[] {
  const word = sheet === null ? "Line" : "Row";
  const length = Math.max(HEADER_LINES, (line ?? 0) + 5) + 1;
  const lines = Array.from({ length }, (_, number) => ({
    value: String(number),
    label: number ? `${word} ${number}` : "None",
  }));
  return [...options({}), ...lines];
}

const TYPING_PAUSE_MS = 600;

/** A list of texts, applied once the typing stops, since each change reads the file again. */
function Marks(props: {
  label: string;
  example: string;
  value: string[] | undefined;
  onChange: (marks: string[]) => void;
}) {
  const [typed, setTyped] = useState<string | null>(null);
  useEffect(() => {
    if (typed === null) return;
    const marks = typed.split(";").flatMap((mark) => mark.trim() || []);
    const timer = setTimeout(() => {
      props.onChange(marks);
      setTyped(null);
    }, TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed]);
  return (
    <TextField
      label={props.label}
      placeholder={props.example}
      value={typed ?? (props.value ?? []).join("; ")}
      onChange={setTyped}
    />
  );
}
