// The built site, with each English message changed into the pseudo-language.
import build from "../../_fresh/server.js";
import { messageScripts } from "../../cli/build/messages.ts";
import { provideTranslator } from "../../components/platform/messages.ts";
import { compileCatalogue } from "../../lib/messages/english.ts";
import { Translator } from "../../lib/messages/translator.ts";
import { readCatalogues } from "../../server/catalogue_files.ts";
import { translatorFor } from "../../server/language.ts";
import { serve } from "../../server/serve.ts";
import { pseudoCatalogue } from "./pseudo_language.ts";

const translator = new Translator("en", compileCatalogue(pseudoCatalogue(readCatalogues("en"))));
const scripts = messageScripts(translator.messages);
provideTranslator(() => translator);
// For what the JSON interface words itself, such as a round's title.
Object.assign(translatorFor("en").messages, translator.messages);

await serve((request, info) => {
  const script = scripts.get(request.url.match(/\/messages\/en\/(\w+)\.js/)?.[1]);
  const headers = { "Content-Type": "text/javascript; charset=utf-8" };
  return script ? new Response(script, { headers }) : build.fetch(request, info);
});
