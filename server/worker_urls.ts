/** `cli/dist.ts` replaces this file, since the single-file build carries its workers inside itself. */
export const WORKER_URLS: Record<"mazes" | "lessons" | "sqlite", string> = {
  mazes: import.meta.resolve("./mazes/worker.ts"),
  lessons: import.meta.resolve("./rooms/worker.ts"),
  sqlite: import.meta.resolve("./database/sqlite_worker.ts"),
};
