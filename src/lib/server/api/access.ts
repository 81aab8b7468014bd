import { isFailure } from '../failure';
import type { Site } from '../site';
import { discardBody } from './body';
import { ifPaired } from './pairing';
import { refuse } from './replies';

type Answer = () => Promise<Response>;

function admit(request: Request, site: Site, route: string, answer: Answer): Promise<Response> {
  const isOpen = !route.startsWith('/api/') || route === '/api/pair';
  if (site.entrance === 'pc' || isOpen) return answer();
  return ifPaired(request, site, async () =>
    route.startsWith('/api/devices') ? refuse(request, 'pc_only', (it) => it.pcOnly) : answer(),
  );
}

/**
 * Who may reach what. `route` is the route that matched, not the path as the caller spelt it.
 * A new route under `/api/` is closed to unpaired devices until it is named here.
 */
export async function answerIfAllowed(
  request: Request,
  site: Site,
  route: string,
  answer: Answer,
): Promise<Response> {
  try {
    return await unlessDiskRefuses(request, () => admit(request, site, route, answer));
  } finally {
    discardBody(request);
  }
}

/** For what reads or writes the list of devices. */
export const unlessDiskRefuses = (request: Request, answer: Answer): Promise<Response> =>
  answer().catch((error: unknown) => {
    if (!isFailure(error)) throw error;
    return refuse(request, 'disk_refused', (_, language) => error.tell(language));
  });
