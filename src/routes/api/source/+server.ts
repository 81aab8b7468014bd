import { getSource } from '$lib/server/api/master';
import type { RequestHandler } from './$types';

export const GET: RequestHandler = ({ request, locals }) => getSource(request, locals.site.game);
