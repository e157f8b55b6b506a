// The Predict view: one case through a form, or a whole file.

import { result } from "../state";
import { OneCase } from "./OneCase";
import { WholeFile } from "./WholeFile";
import "./predict.css";

export default function PredictView() {
  const shown = result.value;
  if (!shown) return <p class="muted">There is no tree to predict with yet.</p>;
  return (
    <div class="stack loose">
      <WholeFile result={shown} />
      <OneCase result={shown} />
    </div>
  );
}
