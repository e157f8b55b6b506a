// What the prune panel opens: the unpruned tree, and the course assignment's text and files.

import { useState } from "preact/hooks";
import { messageOf } from "../engine";
import { Button, CopyButton, Dialog, Listing, Notice, Progress, plural } from "../kit";
import { askStepped, download, type Settings, source, useAsk } from "../state";
import { CutTree, type Unpruned } from "./CutTree";

interface Props {
  settings: Settings;
  onClose: () => void;
}

export function WhatWasCut({ settings, onClose }: Props) {
  const { value, error } = useAsk<Unpruned>("prune.unpruned", { settings }, { stepped: true });
  return (
    <Dialog wide title="What was cut" onClose={onClose}>
      {error && <Notice kind="error">{error}</Notice>}
      <div class="stack prune-tall">
        {value ? (
          <>
            <p class="muted">
              {value.collapsed.length
                ? `This is the tree as it was grown. Pruning makes a leaf of ${plural(value.collapsed.length, "question")}, and removes what is faded.`
                : "Nothing is cut at this prune value."}
            </p>
            <CutTree {...value} />
          </>
        ) : (
          !error && <Progress label="Growing the whole tree" value={null} />
        )}
      </div>
    </Dialog>
  );
}

export function Assignment({ settings, onClose }: Props) {
  const { value: text, error } = useAsk<string>("prune.printout", { settings }, { stepped: true });
  const [fault, setFault] = useState<string | null>(null);

  async function saveCourseFiles() {
    const args = { file_name: source.peek()?.files[0]?.name ?? "" };
    type Archive = { name: string; bytes: Uint8Array<ArrayBuffer> };
    await askStepped<Archive>("prune.course_archive", args).then(
      ({ name, bytes }) => download(`${name}-course-files.zip`, bytes, "application/zip"),
      (failure) => setFault(messageOf(failure)),
    );
  }

  return (
    <Dialog wide title="The course assignment" onClose={onClose}>
      <div class="stack prune-tall">
        <p class="muted">
          This is what <code>dt_create</code> prints for the whole table. The course files are the
          table as a <code>.names</code> file with four train/test pairs, to run your own program
          on.
        </p>
        <div class="row">
          <CopyButton text={text} shown=".listing" />
          <Button icon="download" onClick={saveCourseFiles}>
            Download course files
          </Button>
        </div>
        {(error ?? fault) && <Notice kind="error">{error ?? fault}</Notice>}
        {text === null ? (
          !error && <Progress label="Growing the whole tree" value={null} />
        ) : (
          <Listing label="Output of dt_create" text={text} />
        )}
      </div>
    </Dialog>
  );
}
