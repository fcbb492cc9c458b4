// What carries the page's messages. These are the laptop's ways, and site/main.js puts in its own.

const SILENCE_MS = 8000; // the server is never silent for more than 3 s
const [AGAIN_MS, ON_WAKING_MS] = [700, 3500];

/** @typedef {{topic: string, state: any, age: number, error?: string}} Message */

/** @type {WebSocket | null} */
let socket = null;

/**
 * It connects again by itself, also where a lost network has given no error.
 * @param {(message: Message) => void} hear @param {() => void} onLoss
 */
function connect(hear, onLoss) {
  const line = new WebSocket(`ws://${location.host}/api/live`);
  const lose = () => {
    clearTimeout(watch);
    line.onmessage = line.onclose = null;
    line.close();
    setTimeout(() => connect(hear, onLoss), AGAIN_MS);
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
    hear(JSON.parse(data));
  };
  socket = line;
}

export const carrier = {
  connect,
  /** Returns whether there is a line to send it on. @param {string} text */
  send(text) {
    if (socket?.readyState !== WebSocket.OPEN) return false;
    socket.send(text);
    return true;
  },
  /** @param {string} path @param {RequestInit} init */
  fetch: (path, init) => fetch(`api/${path}`, init),
};

/** Throws the server's own words where it refuses. @param {string} path @param {RequestInit} init */
async function request(path, init = {}) {
  const response = await carrier.fetch(path, init);
  if (!response.ok)
    throw Object.assign(new Error(await response.text()), { status: response.status });
  return response;
}

/** @param {string} path */
export const get = async (path) => (await request(path)).json();

/** @param {string} path @param {RequestInit} init */
export const post = (path, init = {}) => request(path, { method: 'POST', ...init });
