// Shows the link, says what it holds, and asks before any of the user's own rows go into it.

import { useEffect, useState } from "preact/hooks";
import { Checkbox, count, Dialog } from "../kit";
import { CopyButton } from "../kit/CopyButton";
import { dataset, type SourceFile, searching, source, standing } from "../state";
import { ForgetWork } from "./ForgetWork";
import { presentLink } from "./following";
import { publicAddress, showAddress } from "./history";
import type { Link } from "./link";
import { MOST_CHARACTERS, pack } from "./packing";
import { embed, placeOf } from "./places";

/** Beyond this, some mail and chat programs cut a link short. */
const SAFE_LENGTH = 2_000;

export function ShareDialog({ onClose }: { onClose: () => void }) {
  const link = presentLink.value;
  const address = publicAddress();
  const present = link.lesson === null ? source.value : null;
  const own = present ? [...(present.example ? [] : [present.files]), present.test] : [];
  const embeddable = own.filter((files) => files.length && placeOf(files)?.kind !== "file");
  return (
    <Dialog title="Share a link" onClose={onClose}>
      <p>{contentsOf(link)}</p>
      {embeddable.length > 0 && <Embedding sets={embeddable} />}
      <div class="copy-field">
        <input
          class="input"
          readOnly
          aria-label="Link"
          value={address}
          onFocus={(event) => event.currentTarget.select()}
        />
        <CopyButton text={address} shown=".copy-field input" />
      </div>
      {address.length > SAFE_LENGTH && (
        <p class="muted">
          The link has {count(address.length)} characters. Some mail and chat programs cut long
          links short, so try it after you paste it.
        </p>
      )}
      <ForgetWork />
    </Dialog>
  );
}

function contentsOf(link: Link): string {
  if (link.lesson !== null) return "The link opens this lesson as it is now.";
  if (link.files?.kind === "stored") {
    return "The link holds your settings only: no rows, no column names and no tree.";
  }
  if (!link.files && link.example === null) return "The link opens Shortleaf.";
  const unfinished = searching.value || standing.value?.ready === false;
  const gives = unfinished
    ? "This tree is not finished. The link gives the finished one."
    : "The link gives this same tree and view on any machine.";
  return link.test?.kind === "stored" ? `${gives} It leaves out your test file.` : gives;
}

function Embedding({ sets }: { sets: SourceFile[][] }) {
  const [packed, setPacked] = useState<(string | null)[]>();
  useEffect(() => void Promise.all(sets.map(pack)).then(setPacked), [source.value]);
  const included = sets.every((files) => placeOf(files)?.kind === "data");
  const tooLarge = packed && (packed.includes(null) || packed.join("").length > MOST_CHARACTERS);
  const names = sets.flat().map((file) => file.name);
  const include = (wanted: boolean) => {
    for (const [index, files] of sets.entries()) embed(files, (wanted && packed?.[index]) || null);
    showAddress();
  };
  return (
    <Checkbox
      label={`Include my ${dataset.value ? "data" : "model"} in the link`}
      value={included}
      disabled={!included && (!packed || tooLarge)}
      onChange={include}
      help={
        tooLarge
          ? "This is too large for a link. Send the file itself along with the link."
          : `Anyone with the link can read all of ${names.join(" and ")}, unused columns too. Nothing is uploaded.`
      }
    />
  );
}
