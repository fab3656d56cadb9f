let asked = false;

/**
 * Asks the browser not to clear what is stored, as Safari may after a week without a visit. Firefox asks the visitor in
 * turn, so call it only once there is work to keep.
 */
export function keepStorage(): void {
  if (asked) return;
  asked = true;
  globalThis.navigator?.storage?.persist?.().catch(() => {});
}
