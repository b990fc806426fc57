import tailwind from "@tailwindcss/postcss";
import postcss from "postcss";

export async function compileStyles(file: { path: string; text: string; mode: string }): Promise<{ content: string }> {
  const plugin = tailwind({ optimize: file.mode === "production" });
  return { content: (await postcss([plugin]).process(file.text, { from: file.path })).css };
}
