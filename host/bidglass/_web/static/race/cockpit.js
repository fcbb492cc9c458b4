// A driver's own view: the track ahead, the controller, and what the car has left.

import { fill, html, patch } from '../dom.js';
import { act } from '../table/act.js';
import { action } from '../table/actions.js';
import { t } from '../texts.js';
import { supplies } from './cars.js';
import { Strip } from './circuit.js';
import { Puzzle } from './puzzle.js';
import { Slides } from './slides.js';
import { outlook } from './words.js';

/** @import { Controller, Live, Race } from '../types.js' */

const SURE_MS = 500; // a second tap within this is an echo of the first
const WAY_MS = 500; // for a tap's way to the engine

export class Cockpit {
  #strip = new Strip();
  #slides = new Slides();
  #puzzle = new Puzzle((way, tiles) => this.#slides.add(way, tiles));
  #gauges = html('div', { class: 'gauges' });
  #finish = html('div', { class: 'finish' });
  #dash = html('div', { class: 'dash' });
  #cover = html('div', { class: 'cover' });
  #pad = html('div', { class: 'under-thumb' }, this.#puzzle.node, this.#cover);
  node = html('div', { class: 'cockpit' }, this.#strip.node, this.#dash, this.#pad);
  #doneAt = Number.NEGATIVE_INFINITY;
  #redraw;

  /** @param {() => void} redraw */
  constructor(redraw) {
    this.#redraw = redraw;
  }

  /** Takes over the elements that the cockpit shares with the big screen. @param {Element[]} news @param {Element} cars @param {Element[]} onTheCover */
  take(news, cars, onTheCover) {
    fill(this.#dash, news, this.#gauges, cars, this.#finish);
    fill(this.#cover, onTheCover);
    this.#strip.forget();
  }

  /** @param {Race} race @param {Live} live @param {number} index @param {Controller | null} controller */
  show(race, live, index, controller) {
    const [car, slides] = [race.cars[index], this.#slides];
    const isSliding = !!controller && car.isTimed && live.isRunning;
    if (isSliding) slides.hear(controller, live.at);
    else if (!car.isTimed) slides.forget();
    const isOpen = isSliding && !slides.isDone;
    const tiles = isSliding ? slides.tiles : (controller?.tiles ?? []);
    this.#puzzle.show(tiles, { isOpen, skips: car.skips });
    this.node.classList.toggle('sliding', isOpen);
    this.#strip.show(race, controller?.preview);
    this.#strip.lookFrom(race, race.cars[race.driver ?? index].row);
    const preview =
      controller?.preview && html('span', { class: 'outlook' }, outlook(controller.preview));
    patch(this.#gauges, supplies(car), preview);
    patch(this.#finish, isOpen ? this.#done(live) : this.#notDone(race, live, index));
  }

  /** @param {Live} live */
  #done({ slipMs }) {
    const finish = () => {
      this.#slides.finish();
      this.#doneAt = performance.now();
      this.#redraw();
      for (const ms of [SURE_MS, slipMs - WAY_MS]) setTimeout(this.#redraw, ms + 1);
    };
    return action('done', t('Done'), finish, true);
  }

  /** @param {Race} race @param {Live} live @param {number} car */
  #notDone(race, { slipMs, isRunning, together }, car) {
    const since = performance.now() - this.#doneAt;
    const mayReturn = isRunning && race.smileys.includes(car) && together.includes(car);
    if (!mayReturn || since > slipMs - WAY_MS) return null;
    return action(
      'not-done',
      t('Not done yet'),
      () => act('not-done', { car }),
      false,
      since < SURE_MS,
    );
  }
}
