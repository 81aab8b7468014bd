import { isObject } from '$lib/game/json/parse';

/** The object that this text holds, or nothing if it is not one, or not JSON at all. */
export function objectIn(json: string): Record<string, unknown> | undefined {
  try {
    const value: unknown = JSON.parse(json);
    return isObject(value) ? value : undefined;
  } catch {
    return undefined;
  }
}
