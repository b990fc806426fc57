import { homeNetworkAddress, httpOrigin, isLoopback, listensEverywhere } from "../network.ts";
import type { Settings } from "../settings.ts";

/** The site's address as another device would open it. Null if only this machine can. */
export function sharedOrigin(
  { publicUrl, host }: Pick<Settings, "publicUrl" | "host">,
  asked: URL,
  homeAddress: () => string | undefined = homeNetworkAddress,
): string | null {
  if (publicUrl) return publicUrl.origin;
  if (!isLoopback(asked.hostname) && asked.hostname !== "0.0.0.0") return asked.origin;
  const home = listensEverywhere(host) ? homeAddress() : undefined;
  return home ? httpOrigin(home, asked.port || 80) : null;
}
