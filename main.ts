import { App, staticFiles } from "fresh";
import { provideTranslator } from "./components/platform/messages.ts";
import { config } from "./fresh.config.ts";
import { provideSite, type RequestState } from "./server/define.ts";
import { chooseLanguage, currentTranslator } from "./server/language.ts";
import { requirePassword } from "./server/password.ts";
import { cacheResponses } from "./server/response_cache.ts";
import { applyForwardedHost, refuseOtherSites, securityHeaders } from "./server/security.ts";

provideTranslator(currentTranslator);

export const app: App<RequestState> = new App<RequestState>(config)
  .use(provideSite)
  .use(chooseLanguage)
  .use(applyForwardedHost)
  .use(securityHeaders)
  .use(requirePassword)
  .use(cacheResponses)
  .use(staticFiles())
  .use(refuseOtherSites)
  .fsRoutes();
