import type { Context } from "fresh";
import { FILE_TOO_LARGE, MAX_FILE_BYTES } from "../../lib/maze/maze.ts";
import { type Message, message } from "../../lib/messages/message.ts";
import { Allowance } from "../allowance.ts";
import { readBody } from "../body.ts";
import { Budget } from "../budget.ts";
import { claimBrowserKey } from "../caller.ts";
import type { RequestState } from "../define.ts";
import { Refusal } from "../errors.ts";
import { clientAddress, limitRate } from "../rate_limit.ts";
import { readUploadFor } from "./jobs.ts";
import { DAY_MS } from "./senders.ts";
import { storeMaze } from "./store.ts";
import type { UploadDoubt } from "./upload_form.ts";

/** Space for the form's boundaries and its other fields. */
const FORM_BYTES = 16 * 1024;
const MIB = 1024 * 1024;
const DAILY_MIB = 32;
const LARGEST_FORM = MAX_FILE_BYTES + FORM_BYTES;

const largeUploads = new Budget(2 * LARGEST_FORM, {
  ms: 10_000,
  refusal: message("mazeLibrary.busyUploading"),
});

export class ReadingInDoubt extends Refusal {
  constructor(reason: Message, readonly doubt: UploadDoubt) {
    super(422, reason);
  }
}

/** Stores a form's maze, as `untitled` if it has no name, and returns its id. Throws a `Refusal` that says why not. */
export async function acceptUpload(ctx: Context<RequestState>, untitled: string): Promise<string> {
  const { settings, database } = ctx.state.site;
  if (!settings.uploads) throw new Refusal(403, message("mazeLibrary.uploadsOff"));
  limitRate(ctx, "uploads");
  using claims = new DisposableStack();
  const onLarge = async (bytes: number): Promise<void> =>
    void claims.use(await largeUploads.claim(bytes, clientAddress(ctx)));
  const body = await readBody(ctx.req, { bytes: LARGEST_FORM, refusal: FILE_TOO_LARGE, onLarge });
  const upload = await readUploadFor(ctx.req, body, clientAddress(ctx));
  if ("error" in upload) {
    throw upload.doubt ? new ReadingInDoubt(upload.error, upload.doubt) : new Refusal(upload.status, upload.error);
  }

  const now = Date.now();
  const name = upload.name || untitled;
  const keptMib = Math.max(2 * DAILY_MIB, Math.floor(settings.uploadStorageMib / 4));
  const stored = await storeMaze(database, { ...upload, name, owner: claimBrowserKey(ctx, upload.newSecret) }, {
    address: clientAddress(ctx),
    dailyBytes: settings.rateLimits ? DAILY_MIB * MIB : Number.MAX_SAFE_INTEGER,
    mark: new Allowance(ctx).mark,
    keptBytes: keptMib * MIB,
    totalBytes: settings.uploadStorageMib * MIB,
  }, now);
  if ("id" in stored) return stored.id;
  if (stored.over === "total") {
    throw new Refusal(507, message("mazeLibrary.storageFull", { mebibytes: settings.uploadStorageMib }));
  }
  if (stored.over === "kept") throw new Refusal(429, message("request.tooManyKept.uploads", { mebibytes: keptMib }));
  throw new Refusal(429, message("mazeLibrary.dailyLimit", { mebibytes: DAILY_MIB }), {
    "Retry-After": String(Math.ceil((DAY_MS - now % DAY_MS) / 1000)),
  });
}
