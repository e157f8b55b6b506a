import { signal } from "@preact/signals";
import { Button } from "../kit";
import { source } from "../state";
import { forgetWork } from "./history";

const KEPT = "Your work is kept in this browser, and nowhere else.";

/** Outlives the component, since clearing closes the screen that it was pressed on. */
const message = signal(KEPT);
source.subscribe((present) => {
  if (present) message.value = KEPT;
});

async function forget() {
  message.value = await forgetWork().then(
    () => "Your work and files are cleared from this browser.",
    () => "This browser did not let the page clear its files.",
  );
}

export function ForgetWork() {
  return (
    <div class="row spread forget-work">
      <p class="muted" aria-live="polite">
        {message}
      </p>
      <Button onClick={forget}>Clear saved work</Button>
    </div>
  );
}
