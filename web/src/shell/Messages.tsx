// What is under way or went wrong, above work that stays as it was.

import { ReadAgain } from "../data/ReadAgain";
import { engine } from "../engine";
import { Button, Notice, Progress } from "../kit";
import { fault, reading, refused } from "../state";
import { cancelReading } from "../state/opening";

/** Python's loading, or else `otherwise`, as a label and the part that is done. */
export function waitingFor(otherwise: string, done: number | null): [string, number | null] {
  const status = engine.status.value;
  return status.stage === "loading" ? ["Loading the engine", status.progress] : [otherwise, done];
}

export function Messages() {
  const [label, done] = waitingFor(`Reading ${reading.value?.name}`, reading.value?.done ?? null);
  const dismiss = () => {
    fault.value = null;
  };
  return (
    <>
      {fault.value && (
        <div class="fault">
          <Notice
            kind="error"
            action={<Button kind="quiet" icon="close" label="Dismiss" onClick={dismiss} />}
          >
            <div class="row">
              <p>{fault.value}</p>
              {refused.value?.fault === fault.value && <ReadAgain {...refused.value} />}
            </div>
          </Notice>
        </div>
      )}
      {reading.value && (
        <div class="toast stack tight">
          <div class="row spread">
            <span role="status">{label}…</span>
            <Button kind="quiet" onClick={cancelReading}>
              Cancel
            </Button>
          </div>
          <Progress label={label} value={done} />
        </div>
      )}
    </>
  );
}
