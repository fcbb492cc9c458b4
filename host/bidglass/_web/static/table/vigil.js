/** Keeps the screen on. A browser allows that at the laptop's own address, and not on a network's. */
export class Vigil {
  #isWanted = false;
  /** @type {Promise<WakeLockSentinel | null> | undefined} */
  #lock;

  constructor() {
    // The browser ends a lock whenever the page is hidden.
    document.addEventListener('visibilitychange', () => this.keep(this.#isWanted));
  }

  /** @param {boolean} isWanted */
  keep(isWanted) {
    this.#isWanted = isWanted;
    this.#lock?.then((lock) => lock?.release());
    this.#lock = isWanted ? navigator.wakeLock?.request('screen').catch(() => null) : undefined;
  }
}
