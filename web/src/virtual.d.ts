// Modules that the build writes. See scripts/site.

declare module "virtual:runtime" {
  const runtime: import("./engine/protocol").Runtime;
  export default runtime;
}

declare module "virtual:solved" {
  const addresses: Record<string, string>;
  export default addresses;
}
