import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { discardDraft, type KeptDraft } from "../../client/maze/keeping.ts";
import { Button } from "../ui/Button.tsx";
import { Confirm } from "../ui/Confirm.tsx";

/** Offers to recover edits that a closed tab left unsaved. */
export function DraftOffer({ draft, onRecover }: { draft: KeptDraft; onRecover(): void }): JSX.Element | null {
  const stage = useSignal<"offered" | "confirming" | "discarded">("offered");
  if (stage.value === "discarded") return null;
  const discard = (): void => {
    discardDraft(draft.id);
    stage.value = "discarded";
  };
  return (
    <div class="maze-offer">
      <p>
        You have unsaved edits to <b>{draft.name}</b>.
      </p>
      <div class="flex gap-2">
        <Button kind="quiet" onClick={() => stage.value = "confirming"}>Discard</Button>
        <Button kind="primary" icon="lucide:history" onClick={onRecover}>Recover</Button>
      </div>
      {stage.value === "confirming" && (
        <Confirm
          title="Discard these edits?"
          confirmLabel="Discard edits"
          onConfirm={discard}
          onCancel={() => stage.value = "offered"}
        >
          They can't be brought back.
        </Confirm>
      )}
    </div>
  );
}
