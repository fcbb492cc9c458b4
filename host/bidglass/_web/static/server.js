/** Throws the server's own words where it refuses. @param {string} path @param {RequestInit} init */
async function request(path, init = {}) {
  const response = await fetch(`/api/${path}`, init);
  if (!response.ok) throw new Error(await response.text());
  return response;
}

/** @param {string} path */
export const get = async (path) => (await request(path)).json();

/** @param {string} path @param {RequestInit} init */
export const post = (path, init = {}) => request(path, { method: 'POST', ...init });

/**
 * The browser connects again by itself, and every state is whole.
 * @param {Record<string, (state: any, age: number) => void>} topics @param {() => void} onLoss
 */
export function follow(topics, onLoss) {
  const source = new EventSource('/api/live');
  for (const [topic, handle] of Object.entries(topics)) {
    source.addEventListener(topic, (event) => {
      const { state, age } = JSON.parse(event.data);
      handle(state, age);
    });
  }
  source.addEventListener('error', onLoss);
}
