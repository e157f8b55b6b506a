// The switches that apply to the whole file.

import { useEffect, useState } from "preact/hooks";
import { Checkbox, type Option, Select, TextField } from "../kit";
import { change, reshape, switches } from "./switches";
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

export function FileSwitches({ layout }: { layout: Layout }) {
  const now = switches.value;
  return (
    <div class="data-switches">
      {layout.header_line !== null && (
        <Select
          label="Header row"
          value={String(now.header ?? layout.header_line)}
          options={headerOptions(layout)}
          onChange={(line) => reshape({ header: Number(line) })}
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
      <Marks label="Also missing" name="missing" example="unknown; 999" />
      <Marks label="Not missing" name="not_missing" example="NA" />
      <Checkbox
        label={'Keep "Yes" and "yes" apart'}
        value={now.keep_case ?? false}
        onChange={(keep_case) => change({ keep_case })}
      />
    </div>
  );
}

function headerOptions({ header_line: line, sheet }: Layout): Option[] {
  const word = sheet === null ? "Line" : "Row";
  return Array.from({ length: Math.max(HEADER_LINES, (line ?? 0) + 5) + 1 }, (_, number) => ({
    value: String(number),
    label: number ? `${word} ${number}` : "None",
  }));
}

const TYPING_PAUSE_MS = 600;

/** A list of texts, applied once the typing stops, since each change reads the file again. */
function Marks(props: { label: string; name: "missing" | "not_missing"; example: string }) {
  const [typed, setTyped] = useState<string | null>(null);
  useEffect(() => {
    if (typed === null) return;
    const marks = typed.split(";").flatMap((mark) => mark.trim() || []);
    const timer = setTimeout(() => {
      void change({ [props.name]: marks });
      setTyped(null);
    }, TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed]);
  return (
    <TextField
      label={props.label}
      placeholder={props.example}
      value={typed ?? (switches.value[props.name] ?? []).join("; ")}
      onChange={setTyped}
    />
  );
}
