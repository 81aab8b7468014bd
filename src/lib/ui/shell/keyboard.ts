/**
 * Keeps `--keyboard` and `--scrolled` equal to what the on-screen keyboard hides below and pushes
 * off above. Safari resizes nothing for it: only the visual viewport tells.
 */
export function followKeyboard(): (() => void) | undefined {
  const viewport = window.visualViewport;
  if (!viewport) return undefined;
  const follow = (): void => {
    const zoomed = viewport.scale > 1.01;
    const above = zoomed ? 0 : viewport.offsetTop;
    const below = zoomed ? 0 : Math.max(0, innerHeight - viewport.height - above);
    document.documentElement.style.setProperty('--scrolled', `${Math.round(above)}px`);
    document.documentElement.style.setProperty('--keyboard', `${Math.round(below)}px`);
  };
  const revealField = (): void => {
    follow();
    if (document.activeElement?.matches('input, textarea')) {
      document.activeElement.scrollIntoView({ block: 'nearest' });
    }
  };
  const listening = new AbortController();
  viewport.addEventListener('resize', revealField, listening);
  viewport.addEventListener('scroll', follow, listening);
  return () => listening.abort();
}
