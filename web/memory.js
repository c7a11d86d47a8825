// What outlasts a reload of this tab, but has no place in its address.

/**
 * Keeps something whenever the page is left, and gives what was kept before.
 * @template T
 * @param {string} name
 * @param {() => T} look
 * @returns {T | null}
 */
export function remember(name, look) {
  const keep = () => {
    try {
      sessionStorage.setItem(name, JSON.stringify(look()));
    } catch {
      // Storage is full or blocked. The board itself is in the address.
    }
  };
  addEventListener("pagehide", keep);
  // A phone may discard a hidden page without another word.
  document.addEventListener("visibilitychange", keep);
  try {
    return JSON.parse(sessionStorage.getItem(name) ?? "null");
  } catch {
    return null;
  }
}
