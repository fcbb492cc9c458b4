// A race's options as a form: a preset, or each by itself.

import { html } from '../dom.js';
import { choiceField, counts, either, presetOf, switches } from '../fields.js';
import { t } from '../texts.js';

/** @import { Rules } from '../types.js' */
/** @import { Options } from '../fields.js' */

const UNLIMITED = -1;

/** @returns {[string, string, Options][]} */
const allOptions = () => [
  ['preview', t('Preview the path'), either()],
  [
    'last_player',
    t('The last to slide'),
    [
      [10, t('has 10 seconds')],
      [0, t('stops at once')],
      [UNLIMITED, t('has no limit')],
    ],
  ],
  ['limit', t('Time limit, in seconds'), [[0, t('none')], ...counts([45, 60, 90, 120, 180])]],
  ['count_slides', t('Smileys go by'), either(t('time'), t('slides'))],
  ['same_scramble', t('Phones get'), either(t('a scramble each'), t('the same scramble'))],
  ['abilities', t('Cars have abilities'), either()],
  ['all_places', t('Race on for places'), either()],
  ['crash_ends_turn', t('A crash ends'), either(t('the command'), t('the turn'))],
  ['shields_slowest', t('A shield may pay for being last'), either()],
];

/** @param {Rules} options @param {Record<string, Rules>} presets @param {(options: Rules, preset?: string) => void} change */
export function optionsForm(options, presets, change) {
  const preset = presetOf(presets, options);
  /** @type {Options} */
  const names = [
    ['standard', t('Standard')],
    ['beginner', t('Beginner')],
  ];
  const fields = allOptions().map(([key, name, choices]) =>
    choiceField(`option-${key}`, name, choices, options[key], (value) =>
      change({ ...options, [key]: value }),
    ),
  );
  return [
    switches(t('Rules'), names, preset, (name) => change({ ...options, ...presets[name] }, name)),
    html('details', {}, html('summary', {}, t('Own rules')), fields),
  ];
}
