import { unlessDiskRefuses } from '$lib/server/api/access';
import { revokeDevice } from '$lib/server/api/pairing';
import type { RequestHandler } from './$types';

export const DELETE: RequestHandler = ({ request, locals, params }) =>
  unlessDiskRefuses(request, () => revokeDevice(locals.site, params.id));
