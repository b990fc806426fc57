// The screens that make mazes and pictures. A player may never want them, so they are fetched when asked for.
export { ExportDialog } from "./export/ExportDialog.tsx";
export { Growing } from "./generate/Growing.tsx";
export { NewDialog } from "./generate/NewDialog.tsx";
