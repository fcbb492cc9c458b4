// The race at the table.

import { classes, fill, html, upTo } from '../dom.js';
import { icon } from '../pieces.js';
import { effortOf, nameOf, roundTitle, stock, t } from '../texts.js';
import { carPiece, programRow } from '../tiles.js';
import { legend, TrackView } from '../track.js';

/** @import { Car, Race } from '../types.js' */

/** @param {Race} race */
function headline(race) {
  const timed = race.cars.filter((car) => car.isTimed);
  if (race.phase === 'over') return t('{name} wins!', { name: nameOf(race.cars[race.order[0]]) });
  if (race.phase === 'standings')
    return t('{name} leads', { name: nameOf(race.cars[race.order[0]]) });
  if (race.turn?.isCoachs) return t('The coach’s idea');
  if (race.driver !== null) return t('{name} drives', { name: nameOf(race.cars[race.driver]) });
  if (race.phase === 'driving') return t('Drive your programs');
  if (timed.length === 1) return t('{name} is programming', { name: nameOf(timed[0]) });
  return timed.length ? t('Program your cars!') : t('Get ready');
}

/** In the handheld's words. @param {import('../types.js').Turn} turn @param {Car} car */
function remarkOn(turn, car) {
  if (turn.hasCrashed) return 'a crash ends the turn';
  return car.isDown ? 'no battery: it recharges' : (turn.meaning ?? '');
}

/** @param {Car} car */
const supplies = (car) =>
  html(
    'span',
    { class: 'supplies', 'data-batteries': car.batteries },
    upTo(car.full).map((cell) => html('i', { class: classes(cell < car.batteries && 'charged') })),
    car.shields > 0 && html('b', { title: t('Shields') }, car.shields),
  );

/** @param {Race} race @param {number} index */
function carRow(race, index) {
  const car = race.cars[index];
  const isActive = car.isTimed || race.driver === index;
  return html(
    'li',
    { class: classes(isActive && 'showing', car.place === 1 && 'stands') },
    icon(carPiece(index)),
    html(
      'span',
      { class: 'name' },
      nameOf(car),
      html('small', {}, [car.isBot && t('bot'), effortOf(car)].filter(Boolean).join(' · ')),
    ),
    car.place ? html('span', { class: 'score' }, `${car.place}.`) : supplies(car),
  );
}

export class RaceView {
  #track = new TrackView();

  /** @param {import('./table.js').Parts} parts @param {Race} race */
  show({ stage, panel, glass }, race) {
    const { track, turn } = race;
    const hasGlass = race.cars.some((car) => car.isTimed);
    const title = html(
      'h2',
      { class: classes('headline', race.phase === 'over' && 'ended') },
      headline(race),
    );
    const progress = html(
      'div',
      { class: 'progress' },
      turn && [
        programRow(turn.program, turn.slot, turn.lost),
        html('span', {}, stock(remarkOn(turn, race.cars[turn.car]))),
      ],
    );
    if (!track) fill(stage, html('div', { class: 'quick' }, hasGlass && glass, title));
    else if (stage.firstChild !== this.#track.node) fill(stage, this.#track.node);
    fill(
      panel,
      html('h1', {}, roundTitle(race.round)),
      track && [title, hasGlass ? glass : progress],
      html(
        'ul',
        { class: 'players cars' },
        race.order.map((index) => carRow(race, index)),
      ),
      track && legend(),
    );
    if (!track) return;
    /** @type {import('../track.js').Placed[]} */
    const cars = race.cars.map(({ lane, row, isDown }, index) => ({
      index,
      at: [lane, row],
      isDown,
      isDriving: race.driver === index,
    }));
    this.#track.show(track, cars, turn?.path, turn?.hits);
  }
}
