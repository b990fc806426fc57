// Runs every *_bench.ts here, or those whose names contain an argument, each in a process of its own.
// A bench prints its figures through report(), and fails if one misses its target.
import { cpus } from "node:os";
import { join } from "node:path";

const benches = Array.from(Deno.readDirSync(import.meta.dirname), ({ name }) => name)
  .filter((name) => name.endsWith("_bench.ts"))
  .filter((name) => Deno.args.length === 0 || Deno.args.some((wanted) => name.includes(wanted)))
  .sort();
if (benches.length === 0) {
  console.error(`No bench is called ${Deno.args.join(" or ")}.`);
  Deno.exit(2);
}

console.log(`${cpus().length} × ${cpus()[0].model}, Deno ${Deno.version.deno}`);
for (const name of benches) {
  console.log(`\n${name.replace("_bench.ts", "")}`);
  const args = ["run", "-A", "--v8-flags=--expose-gc", join(import.meta.dirname, name)];
  const { success } = await new Deno.Command(Deno.execPath(), { args }).spawn().status;
  if (!success) Deno.exitCode = 1;
}
