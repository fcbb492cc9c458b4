// Requests, and their answers.

import { carrier } from './carrier.js';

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
