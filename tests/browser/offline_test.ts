import { importTests } from "../support/browser.ts";

await importTests(import.meta.resolve("./offline/"));
