// The legend and the coach.

import { button, Dialog, row } from '../controls.js';
import { html, patch } from '../dom.js';
import { switches } from '../fields.js';
import { intend } from '../line.js';
import { icon } from '../pieces.js';
import { nameOf, stock, t } from '../texts.js';
import { carPiece, programRow, tileSign } from '../tiles.js';
import { spacePiece } from '../track.js';
import { Strip } from './circuit.js';
import { outlook } from './words.js';

/** @import { Course, Race } from '../types.js' */

const FEWEST_ROWS = 10; // of the track that the coach shows

/** @returns {Record<string, string>} */
const spaceEffects = () => ({
  '+': t('Speeder: a move that starts here goes one further.'),
  '~': t('Carpet: a move that starts here goes one space at most.'),
  '%': t('Puddle: left and right swap for the rest of the turn.'),
  o: t('Obstacle: it costs a battery, and so does another car.'),
  '#': t('Block: like the wall, it costs a battery and ends the turn.'),
});

/** @param {Element} sign @param {string} text */
const entry = (sign, text) => html('li', {}, sign, html('span', {}, text));

/** @param {[string, string][]} tiles each with its meaning @param {string[]} spaces */
export const signs = (tiles, spaces) =>
  html(
    'ul',
    { class: 'signs' },
    tiles.map(([tile, meaning]) => entry(tileSign(tile), stock(meaning))),
    spaces.map((mark) => entry(icon(spacePiece(mark)), spaceEffects()[mark])),
  );

export const howToSlide = () =>
  t('Swipe tiles towards the gap. The two lit rows drive your car, row by row from the left.');

/** @param {Dialog} dialog */
const closing = (dialog) => row(button(t('Close'), () => dialog.close(), { class: 'main' }));

/** @param {Race} race @param {[string, string][]} tiles */
export function openLegend({ cars }, tiles) {
  const dialog = new Dialog(t('Legend'), 'large race-help');
  const abilities = cars.map(
    (car, index) =>
      car.ability && entry(icon(carPiece(index)), `${nameOf(car)}: ${stock(car.ability)}`),
  );
  dialog.show(
    html('p', {}, howToSlide()),
    signs(tiles, Object.keys(spaceEffects())),
    html(
      'p',
      {},
      t('Each hit costs a battery, or a shield. With no battery left, a car skips three tiles.'),
    ),
    html('ul', { class: 'signs' }, abilities),
    closing(dialog),
  );
}

/** @param {Race} race @param {number} car */
export async function openCoach(race, car) {
  /** @type {{driven: Course, better: Course | null} | null} */
  const coaching = await intend('coach', { car });
  if (!coaching) return;
  const { driven, better } = coaching;
  const [dialog, strip] = [new Dialog(t('Coach'), 'coach race-help'), new Strip()];
  const [lane, start] = driven.path[0];
  // The other cars have moved on since, so they are left out.
  const cars = race.cars.map((each) => ({ ...each, lane, row: start, skips: 0 }));
  const scene = { ...race, cars, driver: null, turn: null };
  const words = html('div', { class: 'stack' });
  /** @param {boolean} isBetter */
  const draw = (isBetter) => {
    const course = isBetter && better ? better : driven;
    /** @type {import('../fields.js').Options} */
    const both = [
      [false, t('Yours')],
      [true, t('Better')],
    ];
    patch(
      words,
      better ? switches(t('Coach'), both, isBetter, draw) : t('I found nothing better.'),
      programRow(course.program),
      html('b', {}, outlook(course)),
      t('Batteries at the end: {count}', { count: course.batteries }),
    );
    strip.show(scene, course, [car]);
  };
  dialog.show(html('div', { class: 'coaching' }, strip.node, words), closing(dialog));
  const rows =
    Math.max(...[driven, better ?? driven].flatMap(({ path }) => path.map(([, row]) => row))) -
    start;
  strip.node.style.setProperty('--rows', `${Math.max(rows + 3, FEWEST_ROWS)}`);
  draw(!!better);
  strip.lookFrom(scene, start);
}

/** Closes the legend and the coach, as they would hide the start. */
export function closeHelp() {
  for (const dialog of document.querySelectorAll('dialog.race-help'))
    if (dialog instanceof HTMLDialogElement) dialog.close();
}
