// Who practises, what day it is for them, and their questions to the server.

import { intend } from '../line.js';
import { inBrowser } from '../storage.js';

const [WHO, HERE] = ['practice person', 'practice people'];

/** A guest's name is empty, and it is null until somebody has been chosen. */
export const chosenPerson = () => inBrowser.get(WHO);

/** @param {string} name */
export function choosePerson(name) {
  inBrowser.set(WHO, name);
  if (name) inBrowser.set(HERE, JSON.stringify([...new Set([...peopleHere(), name])]));
}

/** The server knows only those who have finished a puzzle. @returns {string[]} */
export const peopleHere = () => JSON.parse(inBrowser.get(HERE) ?? '[]');

/** Today's date on this device, written like 2027-01-31. @param {number} daysAgo */
export function localDay(daysAgo = 0) {
  const now = new Date();
  const day = Date.UTC(now.getFullYear(), now.getMonth(), now.getDate() - daysAgo);
  return new Date(day).toISOString().slice(0, 10);
}

/** @param {string} what @param {object} details */
export const ask = (what, details = {}) =>
  intend('practice', { what, person: chosenPerson() ?? '', today: localDay(), ...details });

/** What this browser keeps of a puzzle that is under way, at version 1. A move is four times its robot, plus its way. */
/** @typedef {{version: 1, key: string, moves: number[], hints: import('./types.js').Hint[], ms: number}} Begun */

/** Each person has a shelf for each place in Practice. @param {string} place */
export function kept(place) {
  const name = `practice ${JSON.stringify([chosenPerson() ?? '', place])}`;
  return {
    /** @returns {Begun | null} */
    load() {
      const begun = JSON.parse(inBrowser.get(name) ?? 'null');
      return begun?.version === 1 ? begun : null;
    },
    /** @param {Begun} begun */
    save: (begun) => inBrowser.set(name, JSON.stringify(begun)),
    drop: () => inBrowser.remove(name),
  };
}
