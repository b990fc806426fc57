import type { Banner } from "../../lib/cheese/banner.ts";
import type { Settings } from "../settings.ts";

/** Google's id as a certification authority, which is the same in every publisher's ads.txt. */
const GOOGLE_AUTHORITY = "f08c47fec0942fa0";

export function bannerFor({ adSenseUnit, bannerImage, bannerLink, bannerText }: Settings): Banner {
  if (adSenseUnit) return { kind: "adsense", ...adSenseUnit };
  if (!bannerImage && !bannerLink && !bannerText) return { kind: "games" };
  const text = bannerText ?? bannerLink?.hostname;
  return { kind: "own", text, image: bannerImage?.href, link: bannerLink?.href };
}

/** What the page's content security policy must let in for the operator's own banner, by directive. */
export function sourcesFor(banner: Banner): Record<string, string[]> {
  return banner.kind === "own" && banner.image ? { "img-src": [new URL(banner.image).origin] } : {};
}

/** Names the one network that may sell this site's banner. Undefined if there is none. */
export function adsTxt({ adSenseUnit }: Settings): string | undefined {
  return adSenseUnit ? `google.com, ${adSenseUnit.publisher}, DIRECT, ${GOOGLE_AUTHORITY}\n` : undefined;
}
