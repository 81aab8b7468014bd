import * as z from 'zod/mini';
import { optionalText, recordOf } from './fields';

/** A line is known by its text. `nth` counts the scene's earlier lines that say the same. */
const lineFields = { scene: z.string(), nth: z.optional(z.number()) };

/** The line of a scene that a playtest note holds on to. */
export const pinSchema = recordOf({ ...lineFields, text: z.string() });
export type Pin = z.infer<typeof pinSchema>;

const flag = z.optional(z.boolean());
const figure = z.optional(z.number());

/**
 * The fields of a trial: settings tried on a scene, or on its line that has this text. Each is a
 * field of its own, under the game's name for it, so that a merge treats them one by one.
 */
export const trialFields = {
  ...lineFields,
  text: optionalText,
  reveal_mode: z.optional(z.enum(['letters', 'words', 'instant'])),
  reveal_speed: figure,
  reveal_skippable: flag,
  reveal_skippable_second_time: flag,
  line_skippable: flag,
  line_skippable_second_time: flag,
  duration: figure,
  skip_after: figure,
  skippable: flag,
  record_seen: flag,
};
