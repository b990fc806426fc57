// The dialogs that make, save and export mazes. Playing needs none of them, so they are fetched later.
export { ExportDialog } from "./export/ExportDialog.tsx";
export { Growing } from "./generate/Growing.tsx";
export { NewDialog } from "./generate/NewDialog.tsx";
export { SaveDialog } from "./saves/SaveDialog.tsx";
