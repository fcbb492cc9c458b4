// The site's carrier: a worker with Python in it, in place of the laptop's server.

import { carrier } from '../carrier.js';

/** @import { Message } from '../carrier.js' */

/** Messages wait until the page listens. */
export class Engine {
  /** @type {(bytes: number) => void} */
  onLoaded = () => {};
  /** @type {Message[]} */
  #unheard = [];
  /** @type {Record<string, (state: any) => void>} */
  #own = {};
  /** @type {((message: Message) => void) | null} */
  #hear = null;
  #onLoss = () => {};
  /** The workshop's answers that are still coming. @type {Map<number, ReadableStreamDefaultController>} */
  #requests = new Map();
  #serial = 0;
  #worker;
  isStopped = false;

  /** @param {string} name of its storage */
  constructor(name) {
    this.name = name;
    this.#worker = new Worker(new URL('worker.js', import.meta.url), { type: 'module', name });
    this.#worker.onerror = () => this.#take({ topic: 'failure', state: null, age: 0 });
    this.#worker.onmessage = ({ data }) => this.#take(JSON.parse(data));
    const fetchFile = carrier.fetch;
    carrier.fetch = async (path, init) =>
      path.startsWith('workshop/')
        ? this.#request(path.split('/')[1], init)
        : fetchFile(path, init);
    carrier.send = (text) => {
      this.#worker.postMessage(['intend', text]);
      return !this.isStopped;
    };
    carrier.connect = (hear, onLoss) => {
      [this.#hear, this.#onLoss] = [hear, onLoss];
      this.listen(this.#own);
    };
  }

  /** @param {Record<string, (state: any) => void>} topics those that only the site has */
  listen(topics) {
    this.#own = topics;
    for (const message of this.#unheard.splice(0)) this.#take(message);
  }

  stop() {
    this.isStopped = true;
    this.#worker.terminate();
    this.#onLoss();
  }

  /** @param {Message & {number?: number}} message */
  #take(message) {
    const { topic, state, number = 0 } = message;
    if (topic === 'loaded') this.onLoaded(state);
    else if (topic === 'request') this.#answer(number, state);
    else if (this.#own[topic]) this.#own[topic](state);
    else if (this.#hear) this.#hear(message);
    else this.#unheard.push(message);
  }

  /** @param {number} number @param {object | null} news null is the end */
  #answer(number, news) {
    const stream = this.#requests.get(number);
    if (news) return stream?.enqueue(new TextEncoder().encode(`${JSON.stringify(news)}\n`));
    stream?.close();
    this.#requests.delete(number);
  }

  /** @param {string} action @param {RequestInit} init */
  #request(action, { body, signal }) {
    const number = ++this.#serial;
    const answers = new ReadableStream({ start: (stream) => this.#requests.set(number, stream) });
    const drop = () => {
      this.#requests.get(number)?.error(new DOMException('', 'AbortError'));
      if (this.#requests.delete(number)) this.#worker.postMessage(['drop', number]);
    };
    this.#worker.postMessage(['request', number, action, body]);
    if (signal?.aborted) drop();
    signal?.addEventListener('abort', drop);
    return new Response(answers);
  }
}
