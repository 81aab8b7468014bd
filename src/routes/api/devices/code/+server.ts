import { issueCode } from '$lib/server/api/pairing';
import type { RequestHandler } from './$types';

export const POST: RequestHandler = ({ request, locals }) => issueCode(request, locals.site);
