export { courseOf } from "./edges";
export type { Box } from "./layout";
export { pathTo, tallyOf } from "./structure";
export { type Mark, TreeView, type TreeViewProps } from "./TreeView";
export { treeSvg } from "./treeSvg";
