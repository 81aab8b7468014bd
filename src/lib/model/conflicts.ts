import * as z from 'zod/mini';
import { recordOf } from './fields';

/** Another version of a field, kept on the record until the author picks one. */
export const conflictSchema = recordOf({ field: z.string(), value: z.optional(z.unknown()) });
export type Conflict = z.infer<typeof conflictSchema>;
