// `npm run pyodide -- script.py | -m module | -c code [arguments]`: like `python`, but in Pyodide.

import { existsSync, statSync } from "node:fs";
import { dirname, isAbsolute } from "node:path";
import { installNodePackages } from "./lib/setup.mjs";

const MAIN = `
import os, runpy, sys, traceback

def main(first, *rest):
    try:
        if first == "-m":
            sys.argv = list(rest)
            runpy.run_module(rest[0], run_name="__main__", alter_sys=True)
        elif first == "-c":
            sys.argv = [first, *rest[1:]]
            exec(rest[0], {"__name__": "__main__"})
        else:
            sys.argv = [first, *rest]
            sys.path.insert(0, os.path.dirname(first))
            runpy.run_path(first, run_name="__main__")
    except SystemExit as stop:
        if isinstance(stop.code, str):
            print(stop.code, file=sys.stderr)
            return 1
        return int(stop.code or 0)
    except BaseException:
        traceback.print_exc()
        return 1
    finally:
        sys.stdout.flush()
        sys.stderr.flush()
    return 0

main
`;

const args = process.argv.slice(2);
if (args.length === 0) {
  console.error("Usage: npm run pyodide -- script.py | -m module | -c code [arguments]");
  process.exit(2);
}

await installNodePackages();
const { guestPath, startPython } = await import("./lib/node-python.mjs");
const paths = args.filter((arg) => isAbsolute(arg) && existsSync(arg));
const pyodide = await startPython(
  paths.map((path) => (statSync(path).isDirectory() ? path : dirname(path))),
);
const main = pyodide.runPython(MAIN);
process.exitCode = main(...args.map((arg) => (paths.includes(arg) ? guestPath(arg) : arg)));
