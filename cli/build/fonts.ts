import { packageFile } from "./sources.ts";

const SUBSETS = { fredoka: ["latin"], nunito: ["latin", "latin-ext", "cyrillic", "vietnamese"] };

/** A PDF needs a font of one weight, with all its letters in one file. */
const PDF_WEIGHTS = { regular: "400Regular", bold: "700Bold" };

/** The fonts that components/ui/fonts.css names, and those of the class set's PDF, by file name. */
export function fontFiles(): Map<string, Uint8Array> {
  const files = new Map<string, Uint8Array>();
  for (const [family, subsets] of Object.entries(SUBSETS)) {
    for (const subset of subsets) {
      const path = packageFile(`@fontsource-variable/${family}`, `files/${family}-${subset}-wght-normal.woff2`);
      files.set(`${family}-${subset}.woff2`, Deno.readFileSync(path));
    }
  }
  for (const [name, weight] of Object.entries(PDF_WEIGHTS)) {
    const path = packageFile("@expo-google-fonts/nunito", `${weight}/Nunito_${weight}.ttf`);
    files.set(`nunito-${name}.ttf`, Deno.readFileSync(path));
  }
  return files;
}
