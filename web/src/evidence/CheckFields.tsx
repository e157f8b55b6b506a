// Chooses the rows that the scores come from.

import { FileButton, plural } from "../kit";
import { SettingField } from "../shell/SettingField";
import { check, openTestFiles, scores, setCheck, testRows } from "../state";
import { CHECK, type Check } from "../state/settings";

export function CheckFields() {
  const chosen = check.value;
  const kind = chosen.check === "auto" ? scores.value?.kind : chosen.check;
  const field = (key: keyof Check) => (
    <SettingField
      key={key}
      row={CHECK[key]}
      value={chosen[key]}
      onChange={(value) => setCheck({ ...(kind && { check: kind }), [key]: value })}
    />
  );
  return (
    <>
      {field("check")}
      {kind === "holdout" && <div class="pair">{[field("held"), field("seed")]}</div>}
      {kind === "folds" && <div class="pair">{[field("folds"), field("seed")]}</div>}
      {kind === "test" && testRows.value > 0 && (
        <div class="row spread">
          <span class="muted">{plural(testRows.value, "test row")}</span>
          <FileButton label="Open another test file" onFiles={openTestFiles} />
        </div>
      )}
    </>
  );
}
