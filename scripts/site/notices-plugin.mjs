// Ships NOTICES.txt: our licence, NOTICES.md, and the licence of everything the site bundles.

import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { strFromU8, unzipSync } from "fflate";
import { root } from "../lib/paths.mjs";
import { wheels } from "../lib/wheels.mjs";

const LICENCE = /(^|\/|_)(licen[cs]e|copying)[^/]*$/i;

/** @returns {import("vite").Plugin} */
export function notices() {
  return {
    name: "shortleaf:notices",
    async generateBundle() {
      const own = ["LICENSE", "NOTICES.md", "web/examples/CREDITS.md", ...inFolder("licenses")];
      const sections = [
        ...[...own, ...npmLicences()].map((path) => [path, readFileSync(join(root, path), "utf8")]),
        ...(await wheels("browser.txt")).flatMap(wheelLicences),
      ];
      const source = sections.map(([name, text]) => `===== ${name} =====\n\n${text}`).join("\n\n");
      // The byte-order mark tells browsers the encoding where the host does not.
      this.emitFile({ type: "asset", fileName: "NOTICES.txt", source: `\ufeff${source}` });
    },
  };
}

const inFolder = (/** @type {string} */ folder) =>
  readdirSync(join(root, folder)).map((name) => `${folder}/${name}`);

function npmLicences() {
  /** @type {{ packages: Record<string, { dev?: true, optional?: true, devOptional?: true }> }} */
  const { packages } = JSON.parse(readFileSync(join(root, "package-lock.json"), "utf8"));
  return Object.entries(packages)
    .filter(([folder, use]) => folder && !use.dev && !use.optional && !use.devOptional)
    .flatMap(([folder]) => inFolder(folder).filter((path) => LICENCE.test(path)));
}

/** @param {string} wheel */
function wheelLicences(wheel) {
  const files = unzipSync(readFileSync(wheel), {
    filter: ({ name }) => name.includes(".dist-info/") && LICENCE.test(name),
  });
  return Object.entries(files).map(([name, bytes]) => [
    `${basename(wheel)}: ${name.replace(/^.*?\//, "")}`,
    strFromU8(bytes),
  ]);
}
