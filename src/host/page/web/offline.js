// The service worker, which keeps a copy of the page so that it starts without a connection.
// Each build has a cache of its own, and a new one takes over from the next visit on.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
/** One server may hold several pages, and they all share its caches. */
const PREFIX = `${worker.registration.scope} `;
const CACHE = `${PREFIX}@BUILD@`;
const FILES = ["start.js?@BUILD@", "program.js?@BUILD@", "program_bg.wasm?@BUILD@", "icon.png"];
/** @type {Record<string, [string, number]>} */
const LARGE_FILES = JSON.parse('@LARGE_FILES@');
// Most players never need this font, so `start.js` keeps it once it has been fetched.
delete LARGE_FILES["chinese.ttf"];

/** @returns {Promise<void>} */
async function install() {
  const cache = await caches.open(CACHE);
  const large = Object.values(LARGE_FILES).map(([address]) => address);
  await cache.addAll([new Request("index.html", { cache: "reload" }), ...FILES, ...large]);
  await worker.skipWaiting();
}

/** @returns {Promise<void>} */
async function removeOlderBuilds() {
  for (const name of await caches.keys()) {
    if (name.startsWith(PREFIX) && name !== CACHE) {
      await caches.delete(name);
    }
  }
}

/**
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function answer(request) {
  const [address] = request.url.split(/[?#]/);
  const isPage = [worker.registration.scope, `${worker.registration.scope}index.html`].includes(address);
  const copy = await caches.match(isPage ? "index.html" : request);
  // Some servers redirect `index.html` to its folder, and a browser refuses a copy that says so.
  return copy ? new Response(copy.body, copy) : fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(removeOlderBuilds()));
worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
