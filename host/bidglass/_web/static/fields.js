// The parts of a form that offer a choice.

import { html } from './dom.js';
import { t } from './texts.js';

/** @import { Rules } from './types.js' */
/** @typedef {[string | number | boolean, string][]} Options each a value and its name */

/** @param {number[]} values @returns {Options} */
export const counts = (values) => values.map((value) => [value, `${value}`]);
/** @param {string} off @param {string} on @returns {Options} */
export const either = (off = t('no'), on = t('yes')) => [
  [false, off],
  [true, on],
];

/** @param {import('./dom.js').Attributes} attributes @param {Options} options @param {unknown} value @param {(value: any) => void} change */
export function picker(attributes, options, value, change) {
  /** @param {{target: HTMLSelectElement}} event */
  const onchange = ({ target }) => change(options[target.selectedIndex][0]);
  const items = options.map(([each, text]) => html('option', { selected: each === value }, text));
  return html('select', { ...attributes, onchange }, items);
}

/** @param {string} id @param {string} name @param {Options} options @param {unknown} value @param {(value: any) => void} change */
export const choiceField = (id, name, options, value, change) =>
  html(
    'div',
    { class: 'setting' },
    html('label', { for: id }, name),
    picker({ id }, options, value, change),
  );

/** One of a few, as buttons. @param {string} name @param {Options} options @param {unknown} value @param {(value: any) => unknown} choose */
export const switches = (name, options, value, choose) =>
  html(
    'div',
    { class: 'choices', role: 'group', 'aria-label': name },
    options.map(([each, text]) =>
      html(
        'button',
        { type: 'button', 'aria-pressed': `${each === value}`, onclick: () => choose(each) },
        text,
      ),
    ),
  );

/** @param {string} title @param {(import('./dom.js').Child | import('./dom.js').Child[])[]} children */
export const section = (title, ...children) =>
  html('section', { class: 'stack' }, html('h2', {}, title), ...children);

/** The preset whose settings all hold. @param {Record<string, Rules>} presets @param {Rules} settings */
export const presetOf = (presets, settings) =>
  Object.keys(presets).find((name) =>
    Object.entries(presets[name]).every(([key, value]) => settings[key] === value),
  );
