"""Solves examples for the build: `solve.py FOLDER ID...` writes FOLDER/ID.json for each."""

import json
import math
import sys
from pathlib import Path

from shortleaf.bridge.dispatch import Job

EXAMPLES = Path("web/examples")

folder, *wanted = sys.argv[1:]
for example in json.loads((EXAMPLES / "catalogue.json").read_bytes()):
    if example["id"] not in wanted:
        continue
    table = EXAMPLES / f"{example['id']}.csv"
    args = {"name": table.name, "data": table.read_bytes(), "target": example["target"]}
    args["settings"] = example.get("settings", {})
    reply = Job("examples.solve", args).advance(math.inf)
    if reply["state"] != "done":
        sys.exit(f"{table.name} was not solved: {reply.get('trace', reply['message'])}")
    text = json.dumps(reply["value"], allow_nan=False, separators=(",", ":"))
    Path(folder, f"{example['id']}.json").write_text(text)
