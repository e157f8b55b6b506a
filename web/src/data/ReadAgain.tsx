// For a file that was refused: the switches that may let it be read, and another try with them.

import { useState } from "preact/hooks";
import { Button, Dialog, Notice, TextField } from "../kit";
import { openOwn, type Source } from "../state";
import { FileSwitches } from "./FileSwitches";
import type { Switches } from "./switches";
import "./data.css";

const WORKBOOK = /\.(xls[xmb]?|ods)$/i;

export function ReadAgain({
  source: { files, options },
  fault,
}: {
  source: Source;
  fault: string;
}) {
  const [chosen, setChosen] = useState<Switches | null>(null);
  const change = (patch: Switches) => setChosen((before) => ({ ...before, ...patch }));
  const name = files[0]?.name ?? "";
  const isWorkbook = WORKBOOK.test(name);
  return (
    <>
      <Button onClick={() => setChosen(options)}>Read it another way</Button>
      {chosen && (
        <Dialog title="How the file is read" onClose={() => setChosen(null)}>
          <Notice>{fault}</Notice>
          {isWorkbook && (
            <TextField
              label="Sheet"
              placeholder="Its name or number"
              value={chosen.sheet ?? ""}
              onChange={(sheet) => change({ sheet: sheet || null })}
            />
          )}
          <FileSwitches
            now={chosen}
            layout={isWorkbook ? { separator: null } : { sheet: null }}
            change={change}
            reshape={change}
          />
          <Button kind="primary" onClick={() => openOwn(name, async () => files, chosen)}>
            Try again
          </Button>
        </Dialog>
      )}
    </>
  );
}
