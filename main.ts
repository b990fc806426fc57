import { staticFiles } from "fresh";
import { provideTranslator } from "./components/platform/messages.ts";
import { config } from "./fresh.config.ts";
import { hideMetafile, SiteApp } from "./server/addresses.ts";
import { provideSite } from "./server/define.ts";
import { takeTurns } from "./server/fair_turns.ts";
import { chooseLanguage, currentTranslator } from "./server/language.ts";
import { readLastingFiles } from "./server/lasting_files.ts";
import { requirePassword } from "./server/password.ts";
import { cacheResponses } from "./server/response_cache.ts";
import { applyForwardedHost, refuseOtherSites, securityHeaders } from "./server/security.ts";

provideTranslator(currentTranslator);
globalThis.lastingFiles = readLastingFiles();

export const app: SiteApp = new SiteApp(config)
  .use(provideSite)
  .use(takeTurns)
  .use(chooseLanguage)
  .use(applyForwardedHost)
  .use(securityHeaders)
  .use(requirePassword)
  .use(hideMetafile)
  .use(cacheResponses)
  .use(staticFiles())
  .use(refuseOtherSites)
  .fsRoutes();
