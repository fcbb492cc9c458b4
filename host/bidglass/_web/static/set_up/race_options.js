// A race's options as a form: a preset, or each by itself.

import { html } from '../dom.js';
import { t } from '../texts.js';
import { choiceField, counts, either, switches } from './rules.js';

/** @import { Rules } from '../types.js' */
/** @import { Options } from './rules.js' */

const UNLIMITED = -1;
/** @type {Record<string, Rules>} */
export const PRESETS = {
  standard: { limit: 0, preview: false, last_player: 10 },
  beginner: { limit: 0, preview: true, last_player: UNLIMITED },
};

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

/** @param {Rules} options @param {(options: Rules, preset?: string) => void} change */
export function optionsForm(options, change) {
  const preset = Object.keys(PRESETS).find((name) =>
    Object.entries(PRESETS[name]).every(([key, value]) => options[key] === value),
  );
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
    switches(t('Rules'), names, preset, (name) => change({ ...options, ...PRESETS[name] }, name)),
    html('details', {}, html('summary', {}, t('Own rules')), fields),
  ];
}
