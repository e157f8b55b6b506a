// What a node costs, and the choices that lost there.

import { extraBits, tenths } from "../kit";
import { useInsight } from "./useInsight";

export function NodeBits({ id, leaf }: { id: number; leaf: boolean }) {
  const insight = useInsight();
  if (typeof insight === "string") return <p class="muted">{insight}</p>;
  const bits = insight.nodes?.[id];
  if (!bits) return null;
  return (
    <>
      <dl class="facts">
        <dt>{leaf ? "This leaf and its rows" : "Stating this question"}</dt>
        <dd>{tenths(bits.own)} bits</dd>
        {!leaf && <dt>With all below it</dt>}
        {!leaf && <dd>{tenths(bits.subtree)} bits</dd>}
      </dl>
      {bits.rivals.length > 0 && (
        <div class="stack tight">
          <h3>Choices that lost here</h3>
          <dl class="facts">
            {bits.rivals.map(({ question, extra_bits }, index) => [
              <dt key={`question ${index}`}>{question ?? "Asking nothing more"}</dt>,
              <dd key={index}>{extraBits(extra_bits)}</dd>,
            ])}
          </dl>
        </div>
      )}
    </>
  );
}
