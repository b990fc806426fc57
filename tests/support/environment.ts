import { existsSync, readdirSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../../", import.meta.url));

/** A path in the reference data, which sits beside the checkout. */
export const sharedData = (...path) => join(ROOT, "..", "shared", "data", ...path);

export function findProgram(name, extraFolders = []) {
  const folders = [...Deno.env.get("PATH")?.split(delimiter) ?? [], ...extraFolders];
  return folders.map((folder) => join(folder, name)).find((path) => existsSync(path));
}

const skip = (what, name, fn) => Deno.test.ignore(`${name} (skipped: ${what} is missing)`, fn);

/** A test that needs a program which this machine may lack. CI installs them all. */
export function testNeeding(what, present, name, fn) {
  if (present) return Deno.test({ name, fn, sanitizeOps: false, sanitizeResources: false });
  if (Deno.env.get("CI") === "true") {
    return Deno.test(name, () => Promise.reject(new Error(`${what} is missing`)));
  }
  skip(what, name, fn);
}

/** The reference data is no part of a clone and can't be installed, so CI too goes on without it. */
export const sharedDataTest = (name, fn) =>
  existsSync(sharedData()) ? Deno.test(name, fn) : skip("../shared", name, fn);

/** Deno gives each `*_test.ts` a start of its own. This runs a whole folder's `*_tests.ts` on one. */
export async function importTests(folder) {
  const names = readdirSync(new URL(folder), { recursive: true }).sort();
  for (const name of names) if (name.endsWith("_tests.ts")) await import(folder + name);
}

export function tempFolder() {
  const path = Deno.makeTempDirSync({ prefix: "rainy-day-" });
  return { path, [Symbol.dispose]: () => Deno.removeSync(path, { recursive: true }) };
}

/** Runs one of the project's scripts to its end. */
export async function runScript(script, args = [], env = {}) {
  const { code, stdout, stderr } = await new Deno.Command(Deno.execPath(), {
    args: ["run", "-A", join(ROOT, script), ...args],
    cwd: ROOT,
    env: { NO_COLOR: "1", ...env },
  }).output();
  return { code, stdout: new TextDecoder().decode(stdout), stderr: new TextDecoder().decode(stderr) };
}

/** Polls until `check` gives something truthy, and returns that. */
export async function until(check, what = String(check), timeoutMs = 20_000) {
  const deadline = Date.now() + timeoutMs;
  for (;;) {
    const found = await check();
    if (found) return found;
    if (Date.now() > deadline) throw new Error(`Gave up waiting for ${what}`);
    await new Promise((resolve) => setTimeout(resolve, 20));
  }
}
