import type { Context } from "fresh";
import { message } from "../../lib/messages/message.ts";
import type { RequestState } from "../define.ts";
import { Refusal } from "../errors.ts";
import { limitedAddress } from "../rate_limit.ts";
import type { EventStream } from "./event_stream.ts";

const RETRY = { "Retry-After": "5" };

/** Opens a stream, if the site and the caller's address have one to spare. A page that is refused polls instead. */
export async function answerWithStream(
  ctx: Context<RequestState>,
  open: () => Promise<EventStream>,
): Promise<Response> {
  const { settings: { maxStreams, maxStreamsPerAddress }, openStreams } = ctx.state.site;
  const address = limitedAddress(ctx);
  if (openStreams.of(address) >= maxStreamsPerAddress) {
    throw new Refusal(429, message("stream.addressLimit", { limit: maxStreamsPerAddress }), RETRY);
  }
  if (openStreams.total >= maxStreams) {
    throw new Refusal(503, message("stream.siteLimit", { limit: maxStreams }), RETRY);
  }
  const release = openStreams.add(address);
  const stream = await open().catch((error) => {
    release();
    throw error;
  });
  stream.whenEnded(release);
  // Nobody would ever read or close the body of a HEAD.
  if (ctx.req.method === "HEAD") stream.end();
  return stream.respond();
}
