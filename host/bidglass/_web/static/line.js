// The page's one line to whoever runs the game: whole states come in, and intentions go out.

import { carrier } from './carrier.js';
import { refusalOf } from './refusals.js';

/** Answers come in the order of the intentions. @type {{resolve: (state: any) => void, reject: (error: unknown) => void}[]} */
const waiting = [];

const stopped = () => refusalOf(new TypeError());

/** Resolves with the answer, once any state that it has caused is here. @param {string} name @param {object} details @returns {Promise<any>} */
export const intend = (name, details = {}) =>
  new Promise((resolve, reject) => {
    if (carrier.send(JSON.stringify({ ...details, do: name }))) waiting.push({ resolve, reject });
    else reject(stopped());
  });

/** @param {Record<string, (state: any, age: number) => void>} topics @param {() => void} onLoss */
export function follow(topics, onLoss) {
  /** @param {import('./carrier.js').Message} message */
  const hear = ({ topic, state, age, error }) => {
    if (topic !== 'answer') topics[topic]?.(state, age);
    else if (error) waiting.shift()?.reject(refusalOf(new Error(error)));
    else waiting.shift()?.resolve(state);
  };
  carrier.connect(hear, () => {
    for (const { reject } of waiting.splice(0)) reject(stopped());
    onLoss();
  });
}
