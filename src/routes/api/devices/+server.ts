import { unlessDiskRefuses } from '$lib/server/api/access';
import { listDevices } from '$lib/server/api/pairing';
import type { RequestHandler } from './$types';

export const GET: RequestHandler = ({ request, locals }) =>
  unlessDiskRefuses(request, () => listDevices(locals.site));
