import { packageFile } from "./sources.ts";

/** The service worker keeps a file whose name begins like this only for that language's readers. */
const ARABIC = "only-ar-baloo";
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
  const arabic = packageFile(
    "@fontsource-variable/baloo-bhaijaan-2",
    "files/baloo-bhaijaan-2-arabic-wght-normal.woff2",
  );
  files.set(`${ARABIC}.woff2`, Deno.readFileSync(arabic));
  for (const [name, weight] of Object.entries(PDF_WEIGHTS)) {
    const path = packageFile("@expo-google-fonts/nunito", `${weight}/Nunito_${weight}.ttf`);
    files.set(`nunito-${name}.ttf`, Deno.readFileSync(path));
    const arabic = packageFile("@expo-google-fonts/baloo-bhaijaan-2", `${weight}/BalooBhaijaan2_${weight}.ttf`);
    files.set(`${ARABIC}-${name}.ttf`, Deno.readFileSync(arabic));
  }
  return files;
}
