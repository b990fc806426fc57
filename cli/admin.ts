import { admin } from "./admin/commands.ts";

await admin(Deno.args);
