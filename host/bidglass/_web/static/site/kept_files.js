// The worker's files, in IndexedDB. Version 1 has each file's bytes under its path.
// The tab that came last owns them. Each write checks that, so even a tab that slept through the
// change can overwrite nothing.

const [FILES, OWNER] = ['files', ''];

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
const answerTo = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** @param {IDBTransaction} transaction */
const endOf = (transaction) =>
  new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });

export class DisplacedError extends Error {}

export class KeptFiles {
  #token = Math.random();
  /** @type {IDBDatabase | null} */
  #database = null;
  #isOwner = false;
  #name;

  /** @param {string} name */
  constructor(name) {
    this.#name = name;
  }

  /** A browser may close the database, as Safari does in the background. */
  async #store() {
    if (!this.#database) {
      const opening = indexedDB.open(this.#name, 1);
      opening.onupgradeneeded = () => opening.result.createObjectStore(FILES);
      this.#database = await answerTo(opening);
    }
    try {
      return this.#database.transaction(FILES, 'readwrite').objectStore(FILES);
    } catch (error) {
      this.#database = null;
      throw error;
    }
  }

  /** Makes this tab the owner of the files, and returns them. @returns {Promise<[string, Uint8Array][]>} */
  async claim() {
    const store = await this.#store();
    const all = IDBKeyRange.lowerBound(OWNER, true);
    const [paths, contents] = [store.getAllKeys(all), store.getAll(all)];
    const reading = answerTo(contents);
    store.put(this.#token, OWNER);
    // A full store refuses that, and its files can still be read.
    this.#isOwner = await endOf(store.transaction).then(
      () => true,
      () => false,
    );
    return (await reading).map((content, index) => [`${paths.result[index]}`, content]);
  }

  get isOwner() {
    return this.#isOwner;
  }

  /** Writes all the changes, or none. Null removes a file. @param {[string, Uint8Array | null][]} changes */
  async write(changes) {
    if (!this.#isOwner) throw new Error('what is stored has not been read');
    const store = await this.#store();
    if ((await answerTo(store.get(OWNER))) !== this.#token) throw new DisplacedError();
    for (const [path, content] of changes) content ? store.put(content, path) : store.delete(path);
    await endOf(store.transaction);
  }
}
