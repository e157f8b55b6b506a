// The Predict view: one case through a form, or a whole file.

import { result } from "../state";
import { OneCase } from "./OneCase";
import { WholeFile } from "./WholeFile";
import "./predict.css";

export default function PredictView() {
  const shown = result.value;
  return (
    shown && (
      <div class="stack predict">
        <WholeFile result={shown} />
        <OneCase result={shown} />
      </div>
    )
  );
}
