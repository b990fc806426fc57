import { join } from "node:path";
import { HEAP_FLAG, MALLOC_SETTING } from "../../server/memory.ts";
import { ROOT, tempFolder, until } from "./environment.ts";

Deno.env.set(...MALLOC_SETTING);

const BUILT_SITE = { args: ["run", HEAP_FLAG, "-A", join(ROOT, "rainy-day.js")], cwd: ROOT };
/** With an address that others can open, so invitations are shown in full. */
export const PUBLIC_SITE = { ...BUILT_SITE, env: { PUBLIC_URL: "https://games.example.org" } };
/** As `deno task start` runs it. */
export const LAUNCHER = { args: ["run", "-A", join(ROOT, "cli", "start.ts")], cwd: ROOT };

/** With its clock `DAYS_LATER` ahead. */
export const LATER_SITE = { args: ["run", "-A", join(ROOT, "tests", "support", "later_server.ts")], cwd: ROOT };

async function launch({ args, cwd }, env) {
  const child = new Deno.Command(Deno.execPath(), { args, cwd, env, stdout: "piped", stderr: "piped" }).spawn();
  const run = { child, output: "", ended: false };
  const collect = async (stream) => {
    for await (const text of stream.pipeThrough(new TextDecoderStream())) run.output += text;
  };
  run.status = Promise.all([child.status, collect(child.stdout), collect(child.stderr)]).then(([status]) => {
    run.ended = true;
    return status;
  });
  run.url = await until(
    () => {
      if (run.ended) throw new Error(`The server stopped:\n${run.output}`);
      return run.output.match(/is at (http\S+)\s/)?.[1];
    },
    "the server to start",
    60_000,
  );
  return run;
}

/** The built site as a process of its own, on a free loopback port with a new database. Use with `await using`. */
export async function startServer(variables = {}, command = BUILT_SITE) {
  const folder = tempFolder();
  const env = { PORT: "0", HOST: "127.0.0.1", DATA_DIR: folder.path, NO_COLOR: "1", ...command.env, ...variables };
  let run = await launch(command, env);
  const server = {
    url: run.url,
    dataDir: env.DATA_DIR,
    pid: () => run.child.pid,
    ended: () => run.status,
    output: () => run.output,
    stop(signal = "SIGTERM") {
      if (!run.ended) run.child.kill(signal);
      return run.status;
    },
    /** Starts it again, after `stop`, at the same address and on the same data. */
    async start(changed = {}) {
      run = await launch(command, { ...env, ...changed, PORT: new URL(server.url).port });
    },
    async [Symbol.asyncDispose]() {
      await server.stop();
      folder[Symbol.dispose]();
    },
  };
  return server;
}
