// The table's page: the game that is on, what became of the cable, and the simulated handheld.

import { sentence } from '../controls.js';
import { classes, fill, html, patch } from '../dom.js';
import { intend } from '../line.js';
import { invitation } from '../phones/invitation.js';
import { seatNotice } from '../phones/notices.js';
import { icon, robotPiece } from '../pieces.js';
import { hostsCar, RaceView } from '../race/view.js';
import { reader, tableIsLost } from '../refusals.js';
import { soundChange } from '../sounds.js';
import { inEnglish, t } from '../texts.js';
import { Glass } from './glass.js';
import { Handheld } from './handheld.js';
import { MatchView } from './match.js';
import { Vigil } from './vigil.js';

/** @import { Car, Controller, Hello, Phones, Race, TableState } from '../types.js' */
/** @typedef {{stage: HTMLElement, panel: HTMLElement, glass: HTMLElement}} Parts */

const GONE = 'gone'; // as a link: it is the server that does not answer

/** @param {TableState} state */
function noticeOf({ source, link, troubles: { saving, filing } }) {
  if (link === GONE && !reader.isHost) return tableIsLost();
  if (link === GONE) return t('The laptop does not answer. Is “bidglass web” still running?');
  /** @param {string} text */
  const cause = (text) => sentence(inEnglish(text));
  if (source === 'laptop' && saving)
    return `${t('The match is not being saved.')} ${cause(saving)}`;
  if (source === 'laptop' && filing)
    return `${t('The match is saved, but not yet in the club’s record.')} ${cause(filing)}`;
  /** @type {Record<string, string>} */
  const ofTheCable = {
    pulled: t(
      'The cable is pulled. The handheld plays on, and this page catches up when it is back.',
    ),
    silent: t(
      'The handheld does not answer. Switch it off and on, or update it with “make flash”.',
    ),
    busy: t('Another program has the handheld’s port. Close it, and this page goes on.'),
  };
  return source === 'handheld' && ofTheCable[link];
}

/** It sends 'news' after each state. */
export class Table extends EventTarget {
  handheld = new Handheld();
  #glass = new Glass(() => this.#draw());
  #notice = html('div', { class: 'notice', role: 'status' });
  #parts = {
    stage: html('div', { class: 'stage' }),
    panel: html('div', { class: 'panel' }),
    glass: this.#glass.node,
  };
  #layout = html('div', {}, this.#parts.stage, this.#parts.panel);
  #vigil = new Vigil();
  node = html('main', { class: 'table' }, this.#notice, this.#layout);
  /** @type {TableState} */
  state = {
    source: '',
    link: 'none',
    laptopGame: null,
    troubles: {},
    scene: null,
    clock: null,
    controls: null,
  };
  /** @type {Phones} */
  phones = { door: null, phones: [] };
  #drawn = '';
  #hello;
  #match;
  #race;
  /** @type {Controller | null} */
  #controller = null;

  /** @param {Hello} hello */
  constructor(hello) {
    super();
    this.#hello = hello;
    this.#match = new MatchView(this.#parts, hello.presets);
    this.#race = new RaceView(this.#parts, hello.tiles);
  }

  get isEmpty() {
    return this.state.source === 'laptop' && !this.state.scene;
  }

  /** @param {TableState} state @param {number} age */
  update(state, age) {
    const [before, call] = [this.state, this.#call];
    this.state = state;
    this.#glass.set(state.clock, age);
    soundChange(before, state);
    if (state.source === 'simulator' && before.source !== state.source) this.passLanguageOn(false);
    this.#draw();
    this.dispatchEvent(new Event('news'));
    if (before.source && this.#call && this.#call !== call) location.hash = '#table';
  }

  /** Why this phone is needed at the table, wherever it is: its game is on, or its clock is about to start. */
  get #call() {
    const [{ scene }, own] = [this.state, this.own];
    if (own === null || !this.people.length) return '';
    return scene?.kind === 'race' && scene.live?.countdown && scene.nextUp.includes(own)
      ? 'clock'
      : 'game';
  }

  /** @param {Phones} phones */
  updatePhones(phones) {
    this.phones = phones;
    if (!this.state.source) return;
    this.#draw();
    this.dispatchEvent(new Event('news'));
  }

  /** @param {Controller | null} controller */
  updateController(controller) {
    this.#controller = controller;
    if (this.state.source) this.#draw();
  }

  /** Those who play, if the game can be played from a page now. */
  get people() {
    const { scene, controls } = this.state;
    if (scene?.kind === 'race') return scene.live && scene.phase !== 'over' ? scene.cars : [];
    return controls && scene && scene.phase !== 'ended'
      ? scene.players.filter((each) => !each.isAway)
      : [];
  }

  /** This browser's phone, once it has asked for a seat. */
  get phone() {
    return this.phones.phones.find(({ id }) => id === this.#hello.phone);
  }

  /** The index of this phone's player in the match, or car in the race. */
  get own() {
    const [{ scene }, phone] = [this.state, this.phone];
    if (!scene || !phone || phone.isAsking) return null;
    const index =
      scene.kind === 'match'
        ? scene.players.findIndex(({ seat, isAway }) => seat === phone.seat && !isAway)
        : scene.cars.findIndex(({ seat }) => scene.live && seat === phone.seat);
    return index < 0 ? null : index;
  }

  loseServer() {
    if (this.state.source !== 'handheld') this.#glass.hold(); // a real handheld's runs on
    this.state = { ...this.state, link: GONE };
    this.#draw();
    this.dispatchEvent(new Event('news'));
  }

  /** Passes the language on to the simulated handheld, so that a car or a guest has one name. @param {boolean} isChosen */
  passLanguageOn(isChosen) {
    const language = document.documentElement.lang;
    if (this.#hello.isHost && this.#hello.hasSimulator)
      intend('speak', { language, isChosen }).catch(() => {});
  }

  show() {
    this.#drawn = '';
    this.handheld.label();
    this.#vigil.keep(true);
    this.#draw();
  }

  leave() {
    this.#match.stop();
    this.#race.stop();
    this.#vigil.keep(false);
  }

  #draw() {
    const { source, link, scene, controls } = this.state;
    const facts = JSON.stringify([
      { ...this.state, clock: null },
      this.#glass.state,
      this.phones,
      this.#controller,
    ]);
    if (!this.node.isConnected || facts === this.#drawn) return;
    this.#drawn = facts;
    const { isHost } = this.#hello;
    const hasStick = isHost && source === 'simulator';
    patch(this.#notice, noticeOf(this.state) || seatNotice(this, isHost));
    const racer = scene?.kind === 'race' ? this.#racer(scene) : null;
    this.#layout.className = classes(
      'layout',
      scene?.kind ?? 'idle',
      hasStick && 'played',
      (isHost || this.own !== null) &&
        (controls || (scene?.kind === 'race' && scene.live)) &&
        'hosted',
      racer && racer.own !== null && 'steering',
      this.own !== null && 'seated',
      scene && !(scene.kind === 'match' ? scene.board : scene.track) && 'bare',
      (scene?.kind === 'race'
        ? this.state.clock && !scene.live?.countdown
        : ['drawing', 'bidding'].includes(scene?.phase ?? '')) && 'timed',
    );
    this.node.classList.toggle('with-cockpit', !!racer && racer.own !== null);
    Object.assign(this.node.dataset, { source, link, phase: scene?.phase ?? '' });
    if (!hasStick) this.handheld.node.remove();
    else if (!this.handheld.node.parentNode) this.#layout.append(this.handheld.node);
    if (!racer) this.#race.stop();
    if (scene?.kind === 'match') {
      const viewer = {
        isHost,
        own: this.own,
        hasKeys: !hasStick,
        isFollowing: source !== 'laptop',
        sand: this.#glass.state,
        phones: this.phones.phones,
      };
      this.#match.show(scene, controls, viewer);
      return;
    }
    this.#match.stop();
    if (scene && racer) this.#race.show(scene, racer);
    else this.#welcome(hasStick);
  }

  /** @param {Race} race @returns {import('../race/view.js').Viewer} */
  #racer(race) {
    const { isHost } = this.#hello;
    /** @param {Car} car */
    const phoneOf = (car) =>
      this.phones.phones.find(({ seat, isAsking }) => seat === car.seat && !isAsking);
    const own = isHost ? hostsCar(race, phoneOf) : this.own;
    const controller = this.#controller?.car === own ? this.#controller : null;
    return { isHost, own, phoneOf, controller, sand: this.#glass.state };
  }

  /** @param {boolean} hasStick */
  #welcome(hasStick) {
    const ofAWatcher =
      this.state.source === 'handheld'
        ? t('The game shows here as soon as one is started on the handheld.')
        : t('The game shows here as soon as one is started on the laptop.');
    const advice = hasStick
      ? t('Choose a game on the handheld. For a first match, flick up and choose “Random board”.')
      : ofAWatcher;
    fill(this.#parts.panel);
    fill(
      this.#parts.stage,
      html(
        'div',
        { class: 'welcome' },
        html(
          'div',
          { class: 'parade' },
          [0, 1, 2, 3, 4].map((robot) => icon(robotPiece(robot))),
        ),
        html('h1', {}, 'Bidglass'),
        html('p', {}, advice),
        this.phones.door && !this.phone && invitation(this.phones.door),
      ),
    );
  }
}
