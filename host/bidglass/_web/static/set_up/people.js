// Choosing who plays.

import { html } from '../dom.js';
import { t } from '../texts.js';

export const MOST_PLAYERS = 8;
const MOST_SHOWN = 24;
const LONGEST_NAME = 24;

/** @param {string} name */
const folded = (name) => name.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase().trim();

const field = () => /** @type {HTMLInputElement | null} */ (document.querySelector('#new-name'));

/** What is in the name's field, which is then emptied. */
export function takeTypedName() {
  const [input, typed] = [field(), field()?.value.trim() ?? ''];
  if (input) input.value = '';
  return typed;
}

/**
 * A guest, the club's people, and a field that finds one of those or takes a new name.
 * @param {string[]} regulars @param {(name: string) => unknown} add @param {() => void} redraw
 * @param {{isFull?: boolean, hasGuest?: boolean}} options
 */
export function invitees(regulars, add, redraw, { isFull = false, hasGuest = true }) {
  const sought = folded(field()?.value ?? '');
  const found = regulars.filter((name) => folded(name).includes(sought));
  /** @param {string} name */
  const choice = (name) => {
    const onclick = () => {
      if (name) takeTypedName();
      add(name);
    };
    return html(
      'button',
      { type: 'button', disabled: isFull, onclick },
      `${hasGuest ? '+ ' : ''}${name || t('Guest')}`,
    );
  };
  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    const name = takeTypedName();
    if (name) add(name);
  };
  const label = t('Type a name');
  return html(
    'div',
    { class: 'invitees stack' },
    html(
      'form',
      { class: 'row', onsubmit },
      hasGuest && choice(''),
      html('input', {
        id: 'new-name',
        'aria-label': label,
        placeholder: label,
        maxlength: LONGEST_NAME,
        autocomplete: 'off',
        disabled: isFull,
        oninput: redraw,
      }),
      html('button', { disabled: isFull }, hasGuest ? t('Add') : t('Join')),
    ),
    html(
      'div',
      { class: 'row regulars' },
      found.slice(0, MOST_SHOWN).map(choice),
      found.length > MOST_SHOWN && html('small', {}, t('Type to find the others.')),
    ),
  );
}

/** @param {string} typed @param {string[]} names */
export const spelling = (typed, names) =>
  names.includes(typed) ? typed : names.find((name) => name.toLowerCase() === typed.toLowerCase());

/** Whoever takes a seat on their phone is put on a form, until they give it up. The host may take them off. */
export class Greeter {
  /** For each name, whether its phone has put it there. @type {Map<string, boolean>} */
  #greeted = new Map();

  /** @param {import('../types.js').Phone[]} phones @param {(name: string) => boolean} add says whether it did @param {(name: string) => void} remove */
  greet(phones, add, remove) {
    for (const [name, wasAdded] of this.#greeted) {
      if (phones.some((phone) => phone.name === name)) continue;
      this.#greeted.delete(name);
      if (wasAdded) remove(name);
    }
    for (const { name, isAway, isAsking } of phones)
      if (name && !(isAway || isAsking || this.#greeted.has(name)))
        this.#greeted.set(name, add(name));
  }

  forget() {
    this.#greeted.clear();
  }
}
