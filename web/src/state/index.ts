// What the views may use of the page's state.

export * from "./files";
export { bound, linked } from "./linked";
export {
  close,
  open,
  openExample,
  openFiles,
  openOwn,
  openTestFiles,
  setReadOptions,
} from "./opening";
export { setCheck } from "./scoring";
export { searchLonger, setSettings, showResult, stop } from "./search";
export * from "./selection";
export { ask, askStepped, replay } from "./session";
export { METHODS, type Method, type Settings, settingsOf } from "./settings";
export * from "./snapshot";
export * from "./store";
export { trialsOf } from "./trials";
export type * from "./types";
export { useAsk } from "./useAsk";
