export { AboutDialog } from "../dialogs/AboutDialog.tsx";
export { HelpDialog } from "../dialogs/HelpDialog.tsx";
export { EditPanel } from "./EditPanel.tsx";
export { ExportDialog } from "./ExportDialog.tsx";
export { Growing } from "./Growing.tsx";
export { NewDialog } from "./NewDialog.tsx";
export { SaveDialog } from "./SaveDialog.tsx";
export { UnsavedDialog } from "./UnsavedDialog.tsx";
