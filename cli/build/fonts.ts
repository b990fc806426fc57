import { join } from "node:path";
import { packageFile } from "./sources.ts";

const SUBSETS: Record<string, string[]> = {
  fredoka: ["latin"],
  nunito: ["latin", "latin-ext", "cyrillic", "vietnamese"],
};

/** Copies the fonts that styles/fonts.css names. */
export async function writeFonts(staticDir: string): Promise<void> {
  await Deno.mkdir(join(staticDir, "fonts"), { recursive: true });
  for (const [family, subsets] of Object.entries(SUBSETS)) {
    for (const subset of subsets) {
      await Deno.copyFile(
        packageFile(`@fontsource-variable/${family}`, `files/${family}-${subset}-wght-normal.woff2`),
        join(staticDir, "fonts", `${family}-${subset}.woff2`),
      );
    }
  }
}
