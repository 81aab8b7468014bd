import { unlessDiskRefuses } from '$lib/server/api/access';
import { pair } from '$lib/server/api/pairing';
import type { RequestHandler } from './$types';

export const POST: RequestHandler = ({ request, locals }) =>
  unlessDiskRefuses(request, () => pair(request, locals.site));
