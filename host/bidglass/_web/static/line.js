// The page's one line to whoever runs the game: whole states come in, and intentions go out.

import { refusalOf } from './refusals.js';

const SILENCE_MS = 8000; // the server gives a sign of life every 3 s
const [AGAIN_MS, ON_WAKING_MS] = [700, 3500];

/** @type {WebSocket | null} */
let socket = null;
/** Answers come in the order of the intentions. @type {{resolve: (state: any) => void, reject: (error: unknown) => void}[]} */
const waiting = [];

const stopped = () => refusalOf(new TypeError());

/** Resolves with the answer, once any state that it has caused is here. @param {string} name @param {object} details @returns {Promise<any>} */
export const intend = (name, details = {}) =>
  new Promise((resolve, reject) => {
    if (socket?.readyState !== WebSocket.OPEN) return reject(stopped());
    waiting.push({ resolve, reject });
    socket.send(JSON.stringify({ ...details, do: name }));
  });

/**
 * It connects again by itself, also where a lost network has given no error.
 * @param {Record<string, (state: any, age: number) => void>} topics @param {() => void} onLoss
 */
export function follow(topics, onLoss) {
  const line = new WebSocket(`ws://${location.host}/api/live`);
  const lose = () => {
    clearTimeout(watch);
    line.onmessage = line.onclose = null;
    line.close();
    for (const { reject } of waiting.splice(0)) reject(stopped());
    setTimeout(() => follow(topics, onLoss), AGAIN_MS);
    onLoss();
  };
  let watch = setTimeout(lose, SILENCE_MS);
  // A phone that was locked may have lost its line without knowing.
  document.onvisibilitychange = () => {
    if (document.hidden || !line.onclose) return;
    clearTimeout(watch);
    watch = setTimeout(lose, ON_WAKING_MS);
  };
  line.onclose = lose;
  line.onmessage = ({ data }) => {
    clearTimeout(watch);
    watch = setTimeout(lose, SILENCE_MS);
    const { topic, state, age, error } = JSON.parse(data);
    if (topic !== 'answer') topics[topic]?.(state, age);
    else if (error) waiting.shift()?.reject(refusalOf(new Error(error)));
    else waiting.shift()?.resolve(state);
  };
  socket = line;
}
