import { createHandlerBoundToURL, precacheAndRoute } from 'workbox-precaching';
import { NavigationRoute, registerRoute } from 'workbox-routing';

declare const self: ServiceWorkerGlobalScope;

// `scripts/precache.js` fills the list in. A query, such as shared text, is for the page to read.
precacheAndRoute(self.__WB_MANIFEST, { ignoreURLParametersMatching: [/./] });

// The same page starts the app at any of its addresses. The API always goes to the network.
registerRoute(new NavigationRoute(createHandlerBoundToURL('/'), { denylist: [/^\/api\//] }));

// The first visit must work offline too, without a reload.
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));

// A new release waits until the author asks for it.
self.addEventListener('message', (event) => {
  if (event.data?.type === 'SKIP_WAITING') void self.skipWaiting();
});
