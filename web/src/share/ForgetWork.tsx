import { useState } from "preact/hooks";
import { Button } from "../kit";
import { forgetWork } from "./history";

export function ForgetWork() {
  const [message, setMessage] = useState("Your work is kept in this browser, and nowhere else.");
  const forget = () =>
    forgetWork().then(
      () => setMessage("Your work and files are cleared from this browser."),
      () => setMessage("This browser did not let the page clear its files."),
    );
  return (
    <div class="row spread forget-work">
      <p class="muted" aria-live="polite">
        {message}
      </p>
      <Button kind="quiet" onClick={forget}>
        Clear saved work
      </Button>
    </div>
  );
}
