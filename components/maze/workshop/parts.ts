export { editControls } from "../../../client/maze/board/edit_controls.ts";
export { openFile } from "../../../client/maze/loading.ts";
export { EditPanel } from "./EditPanel.tsx";
export { Growing } from "./Growing.tsx";
export { WorkshopDialog } from "./WorkshopDialog.tsx";
