// Serves the site from a cache. The build puts VERSION and FILES before this.
/* global VERSION, FILES */

const scope = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
/** Another copy of the site may be under another path. */
const PREFIX = `mapkey ${scope.registration.scope} `;

async function install() {
  const fetched = async (/** @type {string} */ file) => {
    const isPage = file.endsWith("/");
    const response = await fetch(file, { cache: file.includes(VERSION) ? "default" : "reload" });
    // A host may be half-way through an upload. The next visit tries again.
    if (!response.ok || (isPage && !(await response.clone().text()).includes(VERSION)))
      throw new Error(`${file} is not of this version`);
    return /** @type {const} */ ([file, new Response(await response.blob(), response)]);
  };
  const [files, cache] = [await Promise.all(FILES.map(fetched)), await caches.open(PREFIX + VERSION)];
  await Promise.all(files.map(([file, response]) => cache.put(file, response)));
  await scope.skipWaiting();
}

/** The last version stays, since an open page may yet start a worker of it. */
async function activate() {
  const earlier = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== PREFIX + VERSION);
  await Promise.all(earlier.slice(0, -1).map((name) => caches.delete(name)));
  await scope.clients.claim();
  for (const page of await scope.clients.matchAll()) page.postMessage(VERSION);
}

/** @param {Request} request */
async function serve(request) {
  const url = request.url.replace(/[?#].*/, "").replace(/index\.html$/, "");
  // A host sends `play` on to `play/`, since the page's links depend on the slash.
  if (url === `${scope.registration.scope}play`) return Response.redirect(`${url}/${new URL(request.url).search}`);
  return (
    (await caches.match(url, { cacheName: PREFIX + VERSION, ignoreVary: true })) ??
    (url.includes("/v-") ? await caches.match(url, { ignoreVary: true }) : undefined) ??
    fetch(request)
  );
}

scope.addEventListener("install", (event) => event.waitUntil(install()));
scope.addEventListener("activate", (event) => event.waitUntil(activate()));
scope.addEventListener("fetch", (event) => event.request.method === "GET" && event.respondWith(serve(event.request)));
