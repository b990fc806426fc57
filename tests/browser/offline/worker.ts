import { until } from "../../support/environment.ts";

export const WITH_WORKER = { serviceWorkers: "allow" };

export function installed(page) {
  const isControlled = () => page.evaluate(() => navigator.serviceWorker.controller?.state === "activated");
  return until(isControlled, "the service worker to install", 60_000);
}
