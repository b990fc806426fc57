// The dialogs that no move needs. Their words are the section `monopolyDialog`.
export { AdviceDialog as advice } from "./AdviceDialog.tsx";
export { HowToPlayDialog as help } from "./HowToPlayDialog.tsx";
export { ResultsDialog as results } from "./ResultsDialog.tsx";
export { ReviewDialog as review, WinsDialog as wins } from "./ReviewDialog.tsx";
