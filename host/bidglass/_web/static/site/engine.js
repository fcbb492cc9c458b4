// The site's carrier: a worker with Python in it, in place of the laptop's server.

import { carrier } from '../carrier.js';

/** @import { Message } from '../carrier.js' */

/** @param {string} name of its storage @param {Record<string, (state: any) => void>} topics that are the site's own */
export function startEngine(name, topics) {
  const worker = new Worker(new URL('worker.js', import.meta.url), { type: 'module', name });
  /** The workshop's answers that are still coming. @type {Map<number, ReadableStreamDefaultController>} */
  const requests = new Map();
  /** @type {Message[]} */
  const early = [];
  /** @type {(message: Message) => void} */
  let hear = (message) => early.push(message);
  let [isRunning, serial, onLoss] = [true, 0, () => {}];

  /** @param {Message & {number: number}} message */
  function pass({ number, state }) {
    if (state)
      requests.get(number)?.enqueue(new TextEncoder().encode(`${JSON.stringify(state)}\n`));
    else {
      requests.get(number)?.close();
      requests.delete(number);
    }
  }

  /** @param {string} action @param {RequestInit} init */
  function request(action, { body, signal }) {
    const number = ++serial;
    const drop = () => {
      requests.get(number)?.error(new DOMException('', 'AbortError'));
      if (requests.delete(number)) worker.postMessage(['drop', number]);
    };
    const answers = new ReadableStream({ start: (stream) => void requests.set(number, stream) });
    worker.postMessage(['request', number, action, body]);
    if (signal?.aborted) drop();
    signal?.addEventListener('abort', drop);
    return new Response(answers);
  }

  worker.onerror = () => topics.failure(null);
  worker.onmessage = ({ data }) => {
    const message = JSON.parse(data);
    if (message.topic === 'request') pass(message);
    else if (message.topic in topics) topics[message.topic](message.state);
    else hear(message);
  };
  const fetchFile = carrier.fetch;
  carrier.fetch = async (path, init) =>
    path.startsWith('workshop/') ? request(path.split('/')[1], init) : fetchFile(path, init);
  carrier.send = (text) => {
    worker.postMessage(['intend', text]);
    return isRunning;
  };
  carrier.connect = (listener, lose) => {
    [hear, onLoss] = [listener, lose];
    for (const message of early.splice(0)) hear(message);
  };
  return function stop() {
    isRunning = false;
    worker.terminate();
    onLoss();
  };
}
