import * as z from 'zod/mini';
import { optionalText, recordOf } from './fields';

/** The line of a scene that a playtest note holds on to. */
export const pinSchema = recordOf({ scene: z.string(), text: z.string() });
export type Pin = z.infer<typeof pinSchema>;

/** The fields of a trial: settings tried on a scene, or on its line that has this text. */
export const trialFields = { scene: z.string(), text: optionalText };
