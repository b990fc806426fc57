import { HttpServer } from "./http/http_server.ts";
import { homeNetworkAddress, httpOrigin, isLoopback, listensEverywhere } from "./network.ts";
import { type Settings, settingsOrExit, STOP_SIGNALS } from "./settings.ts";
import { openSite } from "./site.ts";
import { closeStreams } from "./upkeep.ts";

function startMessage({ host, publicUrl }: Settings, port: number): string {
  const lines = [`Rainy Day is at ${httpOrigin(listensEverywhere(host) ? "localhost" : host, port)}`];
  const home = listensEverywhere(host) && homeNetworkAddress();
  if (publicUrl) lines.push(`Its public address is ${publicUrl.origin}`);
  else if (home) lines.push(`Other devices at home can open ${httpOrigin(home, port)}`);
  else if (isLoopback(host)) {
    lines.push("To open it to other devices at home, start it with --host 0.0.0.0, or set HOST=0.0.0.0");
  }
  return lines.join("\n");
}

function giveUp(what: string, error: unknown): never {
  console.error(`${what}: ${error instanceof Error ? error.message : error}`);
  Deno.exit(1);
}

/** Serves the app until a signal asks it to stop. */
export async function serve(handler: Deno.ServeHandler): Promise<void> {
  const settings = settingsOrExit();
  const site = await openSite(settings).catch((error) => giveUp("The database cannot be opened", error));
  const server = new HttpServer(handler, settings);
  const port = await server.listen()
    .catch((error) => giveUp(`Cannot listen on HOST ${settings.host}, PORT ${settings.port}`, error));
  console.log(startMessage(settings, port));

  await new Promise<void>((stop) => STOP_SIGNALS.forEach((signal) => Deno.addSignalListener(signal, stop)));
  closeStreams(site);
  await server.stop();
  await site.close();
  Deno.exit(0);
}
