import type { Handle } from '@sveltejs/kit';
import { building } from '$app/environment';

export const handle: Handle = ({ event, resolve }) => {
  if (building) return resolve(event);
  const site = event.platform?.req.site;
  if (!site) return new Response('Start Déroulé with `deroule serve`.', { status: 503 });
  event.locals.site = site;
  return resolve(event);
};
