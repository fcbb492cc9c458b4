// Requests to _workshop/actions.py.

import { post } from '../carrier.js';
import { refusalOf } from '../refusals.js';

/** Yields each line of the answer, as it comes. @param {string} action @param {object} body @param {AbortSignal} [signal] */
export async function* newsOf(action, body, signal) {
  try {
    const response = await post(`workshop/${action}`, { body: JSON.stringify(body), signal });
    const stream = /** @type {NonNullable<Response['body']>} */ (response.body);
    const reader = stream.pipeThrough(new TextDecoderStream()).getReader();
    let rest = '';
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      const lines = (rest + part.value).split('\n');
      rest = lines.pop() ?? '';
      for (const news of lines.map((line) => JSON.parse(line))) {
        signal?.throwIfAborted();
        if (news.refusal) throw new Error(news.refusal);
        yield news;
      }
    }
    signal?.throwIfAborted();
  } catch (error) {
    throw refusalOf(error);
  }
}

/** @param {string} action @param {object} body @param {AbortSignal} [signal] @returns {Promise<any>} */
export async function ask(action, body = {}, signal = undefined) {
  let last;
  for await (last of newsOf(action, body, signal));
  return last;
}
