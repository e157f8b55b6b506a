// The Share button, and the way to clear what this device keeps.

import { useState } from "preact/hooks";
import { Button } from "../kit";
import { showAddress } from "./history";
import { ShareDialog } from "./ShareDialog";
import "./share.css";

export { ForgetWork } from "./ForgetWork";

export default function Share() {
  const [open, setOpen] = useState(false);
  const share = () => {
    showAddress();
    setOpen(true);
  };
  return (
    <>
      <Button icon="link" onClick={share}>
        Share
      </Button>
      {open && <ShareDialog onClose={() => setOpen(false)} />}
    </>
  );
}
