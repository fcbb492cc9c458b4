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
