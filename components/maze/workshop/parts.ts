export { ExportDialog } from "./ExportDialog.tsx";
export { Growing } from "./Growing.tsx";
export { NewDialog } from "./NewDialog.tsx";
