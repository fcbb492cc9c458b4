// The table's page: the live game, what became of the cable, and the simulated handheld.

import { classes, fill, html } from './dom.js';
import { Glass } from './glass.js';
import { Handheld } from './handheld.js';
import { MatchView } from './match.js';
import { icon, robotPiece } from './pieces.js';
import { RaceView } from './race.js';
import { post } from './server.js';
import { soundChange } from './sounds.js';
import { t } from './texts.js';

/** @import { Hello, TableState } from './types.js' */
/** @typedef {{stage: HTMLElement, panel: HTMLElement, glass: HTMLElement}} Parts */

const GONE = 'gone'; // as a link: it is the server that does not answer

/** @param {string} link */
const noticeOf = (link) =>
  ({
    pulled: t(
      'The cable is pulled. The handheld plays on, and this page catches up when it is back.',
    ),
    silent: t(
      'The handheld does not answer. Switch it off and on, or update it with “make flash”.',
    ),
    busy: t('Another program has the handheld’s port. Close it, and this page goes on.'),
    [GONE]: t('The laptop does not answer. Is “bidglass web” still running?'),
  })[link];

/** @param {Hello} hello */
export const invitation = ({ lanAddress }) =>
  lanAddress &&
  html(
    'figure',
    { class: 'invitation' },
    html('img', { src: '/api/qr.svg', alt: t('QR code') }),
    html('figcaption', {}, t('Watch on a phone or a television:'), html('b', {}, lanAddress)),
  );

export class Table {
  handheld = new Handheld();
  #glass = new Glass();
  #match = new MatchView();
  #race = new RaceView();
  #notice = html('div', { class: 'notice', role: 'status' });
  #parts = {
    stage: html('div', { class: 'stage' }),
    panel: html('div', { class: 'panel' }),
    glass: this.#glass.node,
  };
  #layout = html('div', {}, this.#parts.stage, this.#parts.panel);
  node = html('main', { class: 'table' }, this.#notice, this.#layout);
  /** @type {TableState} */
  #state = { link: 'waiting', scene: null, clock: null };
  #hello;

  /** @param {Hello} hello */
  constructor(hello) {
    this.#hello = hello;
  }

  get isSimulated() {
    return this.#state.link === 'none';
  }

  /** @param {TableState} state @param {number} age */
  update(state, age) {
    const before = this.#state;
    this.#state = state;
    this.#glass.set(state.clock, age);
    soundChange(before, state);
    if (JSON.stringify([before.link, before.scene]) !== JSON.stringify([state.link, state.scene])) {
      this.draw();
    }
  }

  loseServer() {
    if (this.isSimulated) this.#glass.set(null, 0); // a real handheld's runs on
    this.#state = { ...this.#state, link: GONE };
    this.draw();
  }

  draw() {
    const { link, scene } = this.#state;
    const { mayPlay, hasSimulator } = this.#hello;
    const isPlayedHere = mayPlay && this.isSimulated;
    const playHere = { type: 'button', onclick: () => post('play-here') };
    fill(
      this.#notice,
      noticeOf(link),
      ['pulled', 'silent', 'busy'].includes(link) &&
        mayPlay &&
        hasSimulator &&
        html('button', playHere, t('Play on this page')),
    );
    this.#layout.className = classes('layout', scene?.kind ?? 'idle', isPlayedHere && 'played');
    Object.assign(this.node.dataset, { link, phase: scene?.phase ?? '' });
    if (!isPlayedHere) this.handheld.node.remove();
    else if (!this.handheld.node.parentNode) this.#layout.append(this.handheld.node);
    this.#match.stop();
    if (scene?.kind === 'match') this.#match.show(this.#parts, scene);
    else if (scene) this.#race.show(this.#parts, scene);
    else this.#welcome(isPlayedHere);
  }

  /** @param {boolean} isPlayedHere */
  #welcome(isPlayedHere) {
    const advice = isPlayedHere
      ? t('Choose a game on the handheld. For a first match, flick up and choose “Random board”.')
      : t('The game shows here as soon as one is started on the handheld.');
    const language = document.documentElement.lang;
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
        isPlayedHere &&
          language !== 'en' &&
          !this.#hello.language &&
          html(
            'small',
            {},
            t('For a handheld in your language, start “bidglass web --language {language}”.', {
              language,
            }),
          ),
        invitation(this.#hello),
      ),
    );
  }
}
