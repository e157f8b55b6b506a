// The first screen: what this is, a way in for one's own table, and the examples.

import { useState } from "preact/hooks";
import { Button, Dialog, FileButton } from "../kit";
import { ForgetWork } from "../share/ForgetWork";
import { openText } from "../shell/Intake";
import { lesson, openFiles, source, view } from "../state";
import { EXAMPLES } from "../state/examples";
import { ExampleCard, Showpiece } from "./examples";

export function Welcome() {
  const [pasting, setPasting] = useState(false);
  return (
    <main class="welcome">
      <section class="hero">
        <div class="stack loose">
          <h1>A small tree that explains your table.</h1>
          <p class="lead">
            Shortleaf finds the decision tree that describes your data in the fewest bits, proves it
            where it can, and tests it on rows that it has not seen. Your data never leaves this
            device.
          </p>
          <div class="stack">
            <div class="row hero-actions">
              <FileButton kind="primary" label="Open a data file" onFiles={openFiles} />
              <Button onClick={() => setPasting(true)}>Paste a table</Button>
              {source.value && (
                <Button
                  kind="quiet"
                  icon="back"
                  onClick={() => {
                    view.value = "tree";
                  }}
                >
                  Back to your tree
                </Button>
              )}
            </div>
            <p class="muted">
              Or drop it anywhere: CSV, Excel, OpenDocument, ARFF, C4.5, or a saved model.
            </p>
          </div>
        </div>
        <Showpiece />
      </section>
      <section class="stack">
        <div class="row spread">
          <h2>Or start with an example</h2>
          <button
            type="button"
            class="link"
            onClick={() => {
              lesson.value = "";
            }}
          >
            New to trees? Nine short lessons
          </button>
        </div>
        <ul class="gallery">
          {EXAMPLES.map((example) => (
            <ExampleCard key={example.id} example={example} />
          ))}
        </ul>
      </section>
      <footer class="welcome-foot muted">
        <ForgetWork />
        <p>
          Free software under the MIT licence. <a href="NOTICES.txt">Notices</a>
        </p>
      </footer>
      {pasting && <Paste onClose={() => setPasting(false)} />}
    </main>
  );
}

function Paste({ onClose }: { onClose: () => void }) {
  const [text, setText] = useState("");
  const open = () => {
    openText(text);
    onClose();
  };
  return (
    <Dialog title="Paste a table" onClose={onClose}>
      <textarea
        class="input paste"
        aria-label="Cells to read"
        placeholder="Copy cells from a spreadsheet, with their headings, and paste them here."
        rows={10}
        wrap="off"
        autofocus
        onInput={(event) => setText(event.currentTarget.value)}
      />
      <Button kind="primary" disabled={!text.trim()} onClick={open}>
        Find its tree
      </Button>
    </Dialog>
  );
}
