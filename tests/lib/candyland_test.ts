import { importTests } from "../support/environment.ts";

await importTests(import.meta.resolve("./candyland/"));
