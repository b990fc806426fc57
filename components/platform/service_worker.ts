// The service worker. Pages come from the network whenever it answers, so an old release can never be stuck here.
import { chosenLanguage } from "./chosen_language.ts";

interface Release {
  id: string;
  /** Every page and file that the games need. */
  addresses: string[];
}

interface WorkerEvent {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

// The build defines RELEASE. The worker's own types cannot be loaded beside the DOM's, so these are the few it uses.
declare const RELEASE: Release;
declare const self: {
  addEventListener(type: "install" | "activate" | "fetch" | "message", listener: (event: WorkerEvent) => void): void;
  skipWaiting(): Promise<void>;
  clients: { claim(): Promise<void> };
};

/** The query is the language of the page that registered this worker. */
const CACHE = RELEASE.id + location.search;
/** The one before is kept for tabs that are still in the middle of a game. */
const RELEASES_KEPT = 2;
/** On a connection this slow, the kept page is the better answer. */
const PATIENCE_MS = 4000;

const FOR_ONE_LANGUAGE = /^\/(?:messages\/|lasting\/only-)([a-z]+)/;

/** Leaves out the messages and fonts of every language but the visitor's. */
async function ownAddresses(): Promise<string[]> {
  const language = await chosenLanguage();
  return RELEASE.addresses.filter((address) => (FOR_ONE_LANGUAGE.exec(address)?.[1] ?? language) === language);
}

/** It is large and few use it, so it is kept only once a page has asked, and from then on through each release. */
const isBlockly = (address: string): boolean => address.includes("/blockly");

async function keepBlockly(): Promise<void> {
  const cache = await caches.open(CACHE);
  const addresses = (await ownAddresses()).filter(isBlockly);
  if (!await cache.match(addresses[0], { ignoreVary: true })) await cache.addAll(addresses);
}

async function install(): Promise<void> {
  const hadBlockly = await caches.match("/blockly/blockly.js", { ignoreSearch: true, ignoreVary: true });
  const addresses = (await ownAddresses()).filter((address) => hadBlockly || !isBlockly(address));
  // Last in the list of caches is how pages tell the newest release.
  await caches.delete(CACHE);
  const cache = await caches.open(CACHE);
  try {
    // So that the kept home page lists nobody's tables. A private site needs the cookies all the same.
    const headers = { "Offline-Copy": "1" };
    await cache.addAll(addresses.map((address) => new Request(address, { headers })));
  } catch (error) {
    await caches.delete(CACHE);
    throw error;
  }
  await self.skipWaiting();
}

async function activate(): Promise<void> {
  const old = (await caches.keys()).slice(0, -RELEASES_KEPT);
  await Promise.all(old.map((name) => caches.delete(name)));
  await self.clients.claim();
}

/** This release's copy, whatever the query or a trailing slash. */
function kept(address: string): Promise<Response | undefined> {
  const path = new URL(address, location.href).pathname.replace(/(.)\/$/, "$1");
  return caches.match(path, { cacheName: CACHE, ignoreSearch: true, ignoreVary: true });
}

/** What a proxy answers while the site behind it is down. */
const GATEWAY_ERRORS = [502, 504];

async function page(request: Request): Promise<Response> {
  const fromNetwork = fetch(request);
  const spare = await kept(request.url);
  if (!spare) {
    const response = await fromNetwork.catch(() => null);
    if (response && !GATEWAY_ERRORS.includes(response.status)) return response;
    return await kept("/offline") ?? response ?? Response.error();
  }
  const tooSlow = new Promise<Response>((resolve) => setTimeout(resolve, PATIENCE_MS, spare));
  return Promise.race([fromNetwork.then((response) => response.status > 500 ? spare : response, () => spare), tooSlow]);
}

/** A file's address names its release, so an exact match is never out of date. */
async function file(request: Request): Promise<Response> {
  return await caches.match(request, { ignoreVary: true }) ??
    fetch(request).catch(async () => await kept(request.url) ?? Response.error());
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("message", (event) => event.waitUntil(keepBlockly()));
self.addEventListener("fetch", (event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  if (request.method !== "GET" || origin !== location.origin || pathname.startsWith("/api/")) return;
  event.respondWith(request.mode === "navigate" ? page(request) : file(request));
});
