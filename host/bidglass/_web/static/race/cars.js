// The list of cars: who is ready, who slides, who has which smiley, and what each has left.

import { classes, html, svg, upTo } from '../dom.js';
import { icon } from '../pieces.js';
import { phoneSign } from '../table/scoreboard.js';
import { effortOf, nameOf, t } from '../texts.js';
import { carPiece } from '../tiles.js';

/** @import { Car, Race } from '../types.js' */
/** @import { Viewer } from './view.js' */

const MOUTHS = ['M-24 8Q0 46 24 8z', 'M-20 14Q0 32 20 14', 'M-18 20H18', 'M-20 26Q0 6 20 26'];

/** The last car always has the saddest smiley. @param {number} rank @param {number} count */
function smiley(rank, count) {
  const mood = rank && rank === count - 1 ? MOUTHS.length - 1 : rank;
  const label = t('Smiley {number}', { number: rank + 1 });
  const face = svg(
    'g',
    { class: `smiley mood-${mood}` },
    svg('circle', { r: 46 }),
    svg('path', { d: `M-16-18v8M16-18v8${MOUTHS[mood]}` }),
  );
  return html('span', { role: 'img', 'aria-label': label, 'data-smiley': rank + 1 }, icon(face));
}

/** @param {Car} car */
export const supplies = (car) =>
  html(
    'span',
    {
      class: 'supplies',
      'data-batteries': car.batteries,
      role: 'img',
      'aria-label': t('Batteries: {batteries}. Shields: {shields}.', {
        batteries: car.batteries,
        shields: car.shields,
      }),
    },
    upTo(car.full).map((cell) => html('i', { class: classes(cell < car.batteries && 'charged') })),
    car.shields > 0 && html('b', { title: t('Shields') }, car.shields),
  );

/** @param {Race} race @param {number} index */
function doing({ cars, live, phase, smileys, track }, index) {
  const car = cars[index];
  if (car.place || phase === 'standings') return track && t('row {number}', { number: car.row });
  if (phase !== 'programming') return effortOf(car);
  if (live?.ready.includes(index)) return `✓ ${t('ready')}`;
  const isBeside = car.isBot && live?.isRunning && !smileys.includes(index);
  return car.isTimed || isBeside ? t('sliding…') : effortOf(car);
}

/** @param {Race} race @param {number} index @param {Viewer} viewer */
function carRow(race, index, { own, phoneOf }) {
  const [car, rank] = [race.cars[index], race.smileys.indexOf(index)];
  const phone = race.live ? phoneOf(car) : undefined;
  const racing =
    race.phase === 'programming' ? race.cars.filter((each) => !each.place) : race.smileys;
  return html(
    'li',
    {
      id: `car-${index}`,
      class: classes(
        (car.isTimed || race.driver === index) && 'showing',
        car.place === 1 && 'stands',
        index === own && 'own',
      ),
    },
    icon(carPiece(index)),
    html(
      'span',
      { class: 'name' },
      nameOf(car),
      html(
        'small',
        {},
        phone && [phoneSign(phone), ' '],
        [car.isBot && t('bot'), phone?.isAway ? t('The phone is away') : doing(race, index)]
          .filter(Boolean)
          .join(' · '),
      ),
    ),
    rank >= 0 && !car.place && smiley(rank, racing.length),
    car.place ? html('span', { class: 'score' }, `${car.place}.`) : supplies(car),
  );
}

/** @param {Race} race @param {Viewer} viewer */
export const carList = (race, viewer) =>
  html(
    'ul',
    { class: 'players cars' },
    race.order.map((index) => carRow(race, index, viewer)),
  );
