declare module "virtual:runtime" {
  const runtime: import("./protocol").Runtime;
  export default runtime;
}
