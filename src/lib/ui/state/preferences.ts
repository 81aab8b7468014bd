const PREFIX = 'deroule:';

/** Something this device remembers and can afford to lose. It never reaches the notebook. */
export function recall<Value>(key: string, fallback: Value): Value {
  try {
    return (JSON.parse(localStorage.getItem(PREFIX + key) ?? 'null') as Value | null) ?? fallback;
  } catch {
    return fallback;
  }
}

export function remember(key: string, value: unknown): void {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(value ?? null));
  } catch {
    // Storage is full or refused: the preference lasts until the page closes.
  }
}
