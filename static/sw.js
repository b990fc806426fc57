import "../client/offline/worker.ts";
