// The race at the table: the big screen, or the cockpit of whoever drives from this page.

import { announce, classes, fill, html, patch } from '../dom.js';
import { noteMoment } from '../table/act.js';
import { action } from '../table/actions.js';
import { roundTitle, t } from '../texts.js';
import { programRow } from '../tiles.js';
import { legend } from '../track.js';
import { driversOffers, hostsOffers } from './buttons.js';
import { carList } from './cars.js';
import { Circuit } from './circuit.js';
import { Cockpit } from './cockpit.js';
import { closeHelp, openLegend } from './help.js';
import { advice, headline, remark } from './words.js';

/** @import { Car, Controller, Phone, Race } from '../types.js' */
/**
 * @typedef {object} Viewer
 * @property {boolean} isHost
 * @property {number | null} own the car that is driven from this page
 * @property {string} sand how the glass stands
 * @property {(car: Car) => Phone | undefined} phoneOf
 * @property {Controller | null} controller
 */

const SETTLING_MS = 600; // a tap so soon was meant for the button that was there before

/** The car that is being programmed on the host's page, or is about to be. @param {Race} race @param {Viewer['phoneOf']} phoneOf */
export function hostsCar({ live, nextUp: [car], cars }, phoneOf) {
  if (!live || car === undefined || !(live.countdown || live.isRunning)) return null;
  return phoneOf(cars[car]) || live.together.includes(car) ? null : car;
}

export class RaceView {
  // These stay, and only their content changes, so that no tap and no focus is lost.
  #title = html('div', { class: 'round' });
  #headline = html('h2');
  #advice = html('p', { class: 'prompt' });
  #countdown = html('div', { class: 'countdown', role: 'timer' });
  #progress = html('div', { class: 'progress' });
  #cars = html('div', { class: 'grid' });
  #legend = html('div');
  #actions = html('div', { class: 'actions' });
  #circuit = new Circuit();
  #cockpit = new Cockpit(() => this.#draw());
  /** @type {[Race, Viewer] | null} */
  #state = null;
  #arranged = '';
  #offered = { ids: '', at: 0 };
  #said = '';
  #parts;
  #tiles;

  /** @param {import('../table/table.js').Parts} parts @param {[string, string][]} tiles */
  constructor(parts, tiles) {
    this.#parts = parts;
    this.#tiles = tiles;
  }

  /** @param {Race} race @param {Viewer} viewer */
  show(race, viewer) {
    const [before, { live, question }] = [this.#state?.[0], race];
    const isNew = !before?.question || live?.at !== before.live?.at;
    const isAsked = !!live && question?.car === viewer.own && isNew;
    if ((live?.countdown && !before?.live?.countdown) || isAsked) closeHelp();
    if (isAsked) navigator.vibrate?.([80, 60, 80]);
    this.#state = [race, viewer];
    noteMoment(live?.at ?? '');
    this.#draw();
  }

  stop() {
    [this.#state, this.#arranged] = [null, ''];
  }

  /** @param {'cockpit' | 'track' | 'bare'} how @param {boolean} isHost */
  #arrange(how, isHost) {
    if (how === this.#arranged) return;
    this.#arranged = how;
    const { stage, panel, glass } = this.#parts;
    const [title, news, cars, actions] = [this.#title, this.#headline, this.#cars, this.#actions];
    const [onTheWay, prompt] = [[this.#countdown, this.#progress], this.#advice];
    if (how === 'cockpit') {
      const dash = [title, news, glass, ...(isHost ? [actions] : [])];
      this.#cockpit.take(dash, cars, [...onTheWay, prompt, ...(isHost ? [] : [actions])]);
      fill(stage, this.#cockpit.node);
      fill(panel);
    } else if (how === 'track') {
      fill(stage, this.#circuit.view.node);
      fill(panel, title, news, prompt, glass, onTheWay, cars, this.#legend, actions);
    } else {
      fill(stage, html('div', { class: 'quick' }, glass, news));
      fill(panel, title, prompt, cars);
    }
  }

  #draw() {
    if (!this.#state) return;
    const [race, viewer] = this.#state;
    const { live, turn, phase } = race;
    const isDriver = !!live && viewer.own !== null;
    this.#arrange(isDriver ? 'cockpit' : race.track ? 'track' : 'bare', viewer.isHost);
    const [news, said] = [headline(race, viewer), turn && remark(race, turn)];
    const help = () => openLegend(race, this.#tiles);
    const attributes = { type: 'button', id: 'legend', 'aria-label': t('Legend'), onclick: help };
    patch(
      this.#title,
      html('h1', {}, roundTitle(race.round)),
      race.track && html('button', attributes, '?'),
    );
    this.#headline.className = classes('headline', phase === 'over' && 'ended');
    patch(this.#headline, news);
    patch(this.#advice, advice(race, viewer));
    patch(this.#countdown, live?.countdown);
    patch(
      this.#progress,
      turn && [programRow(turn.program, turn.slot, turn.lost), html('span', {}, said)],
    );
    patch(this.#cars, carList(race, viewer));
    if (!isDriver) patch(this.#legend, legend());
    patch(this.#actions, this.#buttons(race, viewer));
    if (live && viewer.own !== null) this.#cockpit.show(race, live, viewer.own, viewer.controller);
    else this.#circuit.show(race);
    if (news !== this.#said) announce(news);
    this.#said = news;
  }

  /** @param {Race} race @param {Viewer} viewer */
  #buttons(race, viewer) {
    const { live } = race;
    if (!live || (!viewer.isHost && viewer.own === null)) return null;
    const offers = viewer.isHost
      ? hostsOffers(race, live, viewer)
      : driversOffers(race, live, viewer.own ?? 0);
    const ids = `${race.question && live.at} ${offers.map(([id]) => id)}`;
    if (ids !== this.#offered.ids) {
      this.#offered = { ids, at: performance.now() };
      setTimeout(() => this.#draw(), SETTLING_MS + 1);
    }
    const isEarly = performance.now() < this.#offered.at + SETTLING_MS;
    const steps = offers.map(([id, text, run, isMain]) => action(id, text, run, isMain, isEarly));
    const another = html('a', { id: 'another', href: '#new' }, t('New game'));
    return [
      html('div', { class: 'steps' }, steps),
      viewer.isHost && race.phase === 'over' && html('div', { class: 'steady' }, another),
    ];
  }
}
