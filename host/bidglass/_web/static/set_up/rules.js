// The rules as a form: a preset, or each by itself.

import { html } from '../dom.js';
import { choiceField, counts, either, presetOf, switches } from '../fields.js';
import { t } from '../texts.js';

/** @import { Options } from '../fields.js' */
/** @import { Presets, Rules } from '../types.js' */

const LENGTHS = [2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 15];
const OF_A_REFEREE = ['targets', 'exact', 'ricochet', 'fewest', 'most', 'hints', 'silver'];
const OF_THE_BOARD = ['silver', 'barriers'];

/** @returns {Options} */
const drawnTargets = () => [
  ['cell', t('any cell')],
  ['chips', t('chips')],
];

/** @returns {[string, string, Options][]} */
const allRules = () => [
  ['targets', t('Targets'), [...drawnTargets(), ['hand', t('we draw them')]]],
  ['glass', t('Glass, in seconds'), counts([15, 30, 45, 60, 90, 120, 180])],
  [
    'goal',
    t('Points to win'),
    [[0, t('official')], ...counts([1, 2, 3, 4, 5, 6, 8, 10, 12, 15, 20])],
  ],
  ['exact', t('A route takes'), either(t('the bid or fewer'), t('exactly the bid'))],
  ['ricochet', t('The robot must ricochet'), either()],
  ['penalty', t('A failure costs a point'), either()],
  ['equal_bids', t('Equal bids are allowed'), either()],
  ['fewer_first', t('First among equal bids'), either(t('the earlier'), t('fewer points'))],
  ['higher_bids', t('Higher bids are allowed'), either()],
  ['raise_own', t('One’s own bid may go up'), either()],
  ['turns_itself', t('After 5 minutes with no bid'), either(t('wait'), t('turn the glass'))],
  ['fewest', t('Fewest moves'), [[0, t('any')], ...counts(LENGTHS)]],
  ['most', t('Most moves'), [[0, t('any')], ...counts(LENGTHS)]],
  ['hints', t('Hints'), either()],
  ['silver', t('Silver robot'), either()],
  ['barriers', t('Barriers on D sides'), either()],
];

/** @param {string} draws @param {(draws: string) => void} change */
export const drawsField = (draws, change) =>
  choiceField('draws', t('Targets'), [['', t('we draw them')], ...drawnTargets()], draws, change);

/** One bound on a target's length pushes the other along. @param {Rules} rules @param {string} key @param {Rules[string]} value */
function withRule(rules, key, value) {
  const changed = { ...rules, [key]: value };
  const isCrossed = changed.most && changed.fewest > changed.most;
  return isCrossed ? { ...changed, fewest: value, most: value } : changed;
}

/**
 * @param {Rules} rules @param {Presets} presets
 * @param {{isQuick: boolean, isUnderWay?: boolean}} game @param {(rules: Rules) => void} change
 */
export function rulesForm(rules, presets, { isQuick, isUnderWay }, change) {
  const preset = presetOf(presets.match, rules);
  /** @param {string} name */
  const choose = (name) =>
    change({ ...rules, ...(preset === 'family' && presets.afterFamily), ...presets.match[name] });
  /** @type {Options} */
  const names = [
    ['house', t('House')],
    ['official', t('Official')],
    ['family', t('Family')],
  ];
  const hidden = [...(isQuick ? OF_A_REFEREE : []), ...(isUnderWay ? OF_THE_BOARD : [])];
  const fields = allRules()
    .filter(([key]) => !hidden.includes(key))
    .map(([key, name, options]) =>
      choiceField(`rule-${key}`, name, options, rules[key], (value) =>
        change(withRule(rules, key, value)),
      ),
    );
  return html(
    'div',
    { class: 'stack' },
    switches(t('Rules'), names, preset, choose),
    html(
      'small',
      {},
      preset === 'family' &&
        t('Short targets, no barriers, and five points win. A route may be shorter than its bid.'),
    ),
    html('details', { open: isUnderWay }, html('summary', {}, t('Own rules')), fields),
  );
}

/** @param {string} id @param {string} name whose it is @param {number} moves @param {(moves: number) => void} change */
export const handicapField = (id, name, moves, change) =>
  choiceField(
    id,
    name,
    [[0, t('none')], ...[1, 2, 3].map((n) => /** @type {Options[0]} */ ([n, `−${n}`]))],
    moves,
    change,
  );

/** @param {import('../dom.js').Child[]} fields */
export const handicapsForm = (fields) =>
  html(
    'details',
    { id: 'handicaps' },
    html('summary', {}, t('Handicaps')),
    html(
      'small',
      {},
      t('For a child or a beginner. With −2, a bid of 7 shows its route as if it were a 5.'),
    ),
    fields,
  );
