// Who drives which car, and from which lane.

import { button, Dialog, once, row } from '../controls.js';
import { html, upTo } from '../dom.js';
import { picker } from '../fields.js';
import { icon } from '../pieces.js';
import { stock, t } from '../texts.js';
import { carPiece } from '../tiles.js';

/** @import { Options } from '../fields.js' */
/** @import { Catalogue, Driver } from './types.js' */

export const MOST_CARS = 4;
export const [EASY, GENTLE] = [0, 3];
const MODELS = [7, 4, 5, 1, 6, 3, 0, 2]; // the easiest to drive first

/** @returns {Options} */
const levels = () => [
  [GENTLE, t('gentle bot')],
  [EASY, t('easy bot')],
  [1, t('medium bot')],
  [2, t('hard bot')],
];

/** Adds a driver, with a car and a lane of their own as far as there are any. @param {Driver[]} drivers @param {number[]} lanes @param {string} name @param {number | null} level */
export function withDriver(drivers, lanes, name, level) {
  // A person takes the last bot's place when the grid is full.
  const bot = drivers.map((each) => each.level !== null).lastIndexOf(true);
  const others = drivers.filter((_, at) => drivers.length < MOST_CARS || at !== bot);
  const model = MODELS.find((each) => !others.some((other) => other.model === each)) ?? 0;
  const inner = [...lanes.slice(1), lanes[0]];
  const lane = inner.find((each) => !others.some((other) => other.lane === each)) ?? lanes[0];
  const all = [...others, { name, level, model, lane }];
  return [
    ...all.filter((each) => each.level === null),
    ...all.filter((each) => each.level !== null),
  ];
}

/** @param {Catalogue['cars']} cars @param {number} index @param {(model: number) => void} choose */
function chooseCar(cars, index, choose) {
  const dialog = new Dialog(t('Which car?'), 'large');
  const cards = upTo(cars.length).map((model) => {
    const { name, ability } = cars[model];
    const label = [
      icon(carPiece(index)),
      html('b', {}, stock(name)),
      html('small', {}, stock(ability)),
    ];
    const take = () => {
      choose(model);
      dialog.close();
    };
    return html('li', {}, button(label, take, { 'data-model': model }));
  });
  dialog.show(
    html('ul', { class: 'models' }, cards),
    row(button(t('Cancel'), () => dialog.close())),
  );
}

/**
 * @param {Driver[]} drivers @param {{cars: Catalogue['cars'], lanes: number[], hasAbilities: boolean}} offered
 * @param {(drivers: Driver[]) => void} change
 */
export function driverRows(drivers, { cars, lanes, hasAbilities }, change) {
  const rows = drivers.map((driver, index) => {
    /** There is one of each car, so whoever had it gets this driver's. @param {Partial<Driver>} changes */
    const alter = (changes) =>
      change(
        drivers.map((each) => {
          if (each === driver) return { ...driver, ...changes };
          return each.model === changes.model ? { ...each, model: driver.model } : each;
        }),
      );
    const { name, ability } = cars[driver.model];
    const who = driver.level === null ? driver.name || t('Guest') : stock(name);
    /** @type {Options} */
    const starts = lanes.map((lane) => [lane, t('lane {number}', { number: lane + 1 })]);
    const onclick = () => chooseCar(cars, index, (model) => alter({ model }));
    const remove = () => change(drivers.filter((each) => each !== driver));
    return html(
      'li',
      {},
      icon(carPiece(index)),
      driver.level === null
        ? html('b', {}, who)
        : picker({ id: `level-${index}`, 'aria-label': who }, levels(), driver.level, (level) =>
            alter({ level }),
          ),
      picker({ id: `lane-${index}`, 'aria-label': t('Start lane') }, starts, driver.lane, (lane) =>
        alter({ lane }),
      ),
      html(
        'button',
        { type: 'button', 'aria-label': t('Remove {name}', { name: who }), onclick: once(remove) },
        '✕',
      ),
      html(
        'button',
        { type: 'button', id: `model-${index}`, class: 'model', onclick },
        stock(name),
        hasAbilities && html('small', {}, ` ${stock(ability)}`),
      ),
    );
  });
  return html('ul', { class: 'drivers' }, rows);
}
