// Sending an intention for the game.

import { attempt, tell } from '../controls.js';
import { intend } from '../line.js';
import { play } from '../sounds.js';
import { t } from '../texts.js';

/** Why the rules refuse, as shared_rules numbers it. */
export const REFUSED = {
  impossible: 2,
  taken: 3,
  onlyDown: 4,
  notLowest: 5,
  tooLate: 10,
  unreached: 12,
};

const SETTLING_MS = 1000;
let [moment, changedAt] = ['', 0];

/** Intentions are for the moment that the page shows. @param {string} at */
export function noteMoment(at) {
  if (at !== moment) [moment, changedAt] = [at, performance.now()];
}

/** For so long, a tap may still be meant for a button that somebody else has just used. */
export const unsettledMs = () => Math.max(changedAt + SETTLING_MS - performance.now(), 0);

/** An intention that arrives twice with the same id counts once. */
export const newTap = () => Math.random().toString(36).slice(2);

/** Resolves with 0, or with why the rules refuse it; -1 is for an error, which is shown. @param {string} name @param {object} details */
export async function ask(name, details = {}) {
  let refusal = -1;
  await attempt(async () => {
    // Quick undos may pass through several moments before the page has seen one.
    const at = ['undo', 'redo'].includes(name) ? null : moment;
    refusal = await intend(name, { ...details, at, tap: newTap() });
  });
  if (refusal === REFUSED.unreached) tell(t('The handheld has not answered. Try again.'), true);
  return refusal;
}

/** Resolves with whether it was done. A refusal makes a sound. @param {string} name @param {object} details @param {string} why it would be refused */
export async function act(name, details = {}, why = '') {
  const refusal = await ask(name, details);
  if (refusal) play('REFUSED');
  if (refusal > 0 && refusal !== REFUSED.unreached && why) tell(why);
  return !refusal;
}
