// `npm start [-- --port N] [--host ADDRESS]`: builds the site and serves it.
// With --live (`npm run dev`) it serves the source instead, and reloads on every change.

import { parseArgs } from "node:util";
import { config, vite } from "./lib/site.mjs";

const { values } = parseArgs({
  options: { live: { type: "boolean" }, port: { type: "string" }, host: { type: "string" } },
});
const address = { port: Number(values.port ?? process.env.PORT ?? 5180), host: values.host };
const { build, createServer, preview } = await vite();

if (values.live) {
  const server = await createServer({ ...config, server: address });
  (await server.listen()).printUrls();
} else {
  await build({ ...config, logLevel: "warn" });
  (await preview({ ...config, preview: address })).printUrls();
}
