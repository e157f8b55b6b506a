// The Content-Security-Policy that keeps the user's data from leaving the page.

const POLICY = {
  "default-src": "'self'",
  "script-src": "'self' 'wasm-unsafe-eval'",
  "worker-src": "'self' blob:",
  // Exported figures and the printable report carry their own styles, and PNGs pass through blobs.
  "style-src": "'self' 'unsafe-inline'",
  "img-src": "'self' blob: data:",
  "object-src": "'none'",
  "base-uri": "'none'",
  "form-action": "'none'",
};

/** @returns {import("vite").Plugin} */
export function policy() {
  const content = Object.entries(POLICY)
    .map((directive) => directive.join(" "))
    .join("; ");
  const attrs = { "http-equiv": "Content-Security-Policy", content };
  return {
    name: "shortleaf:policy",
    transformIndexHtml: () => [{ tag: "meta", attrs, injectTo: "head-prepend" }],
  };
}
