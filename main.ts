import { App, staticFiles } from "fresh";
import { config } from "./fresh.config.ts";
import type { State } from "./server/define.ts";
import { refuseOtherSites } from "./server/guards/same_site.ts";
import { securityHeaders } from "./server/guards/security_headers.ts";
import { provideSite } from "./server/site.ts";

export const app: App<State> = new App<State>(config)
  .use(provideSite)
  .use(securityHeaders)
  .use(staticFiles())
  .use(refuseOtherSites)
  .fsRoutes();
