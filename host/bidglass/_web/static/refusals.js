// What to tell the user when a request fails.

import { get } from './carrier.js';
import { inEnglish, t } from './texts.js';

const LOOK_AGAIN_MS = 1000;

/** It sends 'back' when the server answers again, after a request has found it stopped. */
export const server = new EventTarget();
let isAwaited = false;

/** A visitor can start no server, so they get other advice than the host. */
export const reader = { isHost: true, isOnTheSite: false };
export const tableIsLost = () =>
  t('The table is closed, or out of reach. Check the Wi-Fi, and ask the host.');

export class StoppedError extends Error {}

async function awaitTheServer() {
  if (isAwaited) return;
  isAwaited = true;
  do await new Promise((resolve) => setTimeout(resolve, LOOK_AGAIN_MS));
  while (!(await get('hello').catch(() => null)));
  isAwaited = false;
  server.dispatchEvent(new Event('back'));
}

/** A request that gets no answer fails with a TypeError. @param {unknown} error */
export function refusalOf(error) {
  if (!(error instanceof Error) || error.name === 'AbortError') return error;
  if (!(error instanceof TypeError)) return new Error(inEnglish(error.message));
  if (reader.isOnTheSite) return new DOMException('', 'AbortError'); // the whole page says why
  awaitTheServer();
  return new StoppedError(
    reader.isHost
      ? t('Bidglass has stopped. Run “make web” again. This page keeps your work.')
      : tableIsLost(),
  );
}
