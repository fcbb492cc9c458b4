// Sending an intention for the match.

import { attempt, tell } from '../controls.js';
import { intend } from '../line.js';
import { play } from '../sounds.js';

/** Resolves with 0, or with why the rules refuse it; -1 is for an error, which is shown. @param {string} name @param {object} details */
export async function ask(name, details = {}) {
  let refusal = -1;
  await attempt(async () => {
    refusal = await intend(name, details);
  });
  return refusal;
}

/** Resolves with whether it was done. If not, that is heard. @param {string} name @param {object} details @param {string} why it would be refused */
export async function act(name, details = {}, why = '') {
  const refusal = await ask(name, details);
  if (refusal) play('REFUSED');
  if (refusal > 0 && why) tell(why);
  return !refusal;
}
