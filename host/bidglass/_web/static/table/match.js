// Ricochet Robots at the table: refereed, or a quick game. The host and each phone play it here.

import { announce, classes, fill, html, isTypedElsewhere, patch } from '../dom.js';
import { moveSign, targetCard } from '../pieces.js';
import { nameOf, roundTitle, t, tn } from '../texts.js';
import { noteMoment, unsettledMs } from './act.js';
import { action, steadyActions, stepActions, travel } from './actions.js';
import { MatchBoard } from './match_board.js';
import { openMenu } from './match_menu.js';
import {
  advice,
  adviceToPlayer,
  bidInTurn,
  headline,
  hintSentences,
  sentences,
} from './match_words.js';
import { Pad } from './pad.js';
import { listed, scoreboard } from './scoreboard.js';

/** @import { Controls, Match, Player, Presets } from '../types.js' */
/**
 * @typedef {object} Viewer
 * @property {boolean} isHost
 * @property {number | null} own the player of this phone
 * @property {boolean} hasKeys false while they belong to the simulated handheld
 * @property {boolean} isFollowing a handheld
 * @property {string} sand how the glass stands
 * @property {import('../types.js').Phone[]} phones
 */

/** @param {import('../types.js').Hints} hints */
const hintLine = (hints) => [
  html('span', {}, hintSentences(hints).join(' ')),
  ...hints.moves.map((move) => html('b', { class: `color-${move.robot}` }, moveSign(move))),
];

export class MatchView {
  // These stay, and only their content changes, so that no tap and no focus is lost.
  #title = html('h1');
  #aim = html('div', { class: 'aim' });
  #headline = html('h2', { tabindex: -1 });
  #advice = html('p', { class: 'prompt' });
  #hints = html('p', { class: 'hints' });
  #players = html('div', { class: 'roll' });
  #actions = html('div', { class: 'actions' });
  #pad = new Pad(() => this.#draw());
  #board;
  #parts;
  #presets;
  /** @type {[Match, Controls | null, Viewer | null] | null} */
  #state = null;
  /** @type {Player | undefined} */
  #scorer;
  #said = new Set();
  #step = '';
  #hasTyped = false;
  #settling = 0;
  /** @type {Element | null} */
  #lastTapped = null;

  /** @param {import('./table.js').Parts} parts @param {Presets} presets @param {AbortSignal} [left] */
  constructor(parts, presets, left) {
    this.#parts = parts;
    this.#presets = presets;
    this.#board = new MatchBoard(left);
    addEventListener('keydown', (event) => this.#onKey(event), { signal: left });
    parts.panel.addEventListener('click', (event) => this.#dropEcho(event), true);
  }

  /** @param {Match} match @param {Controls | null} controls @param {Viewer | null} viewer */
  show(match, controls, viewer) {
    this.#noteScorer(this.#state?.[0], match);
    this.#state = [match, controls, viewer];
    this.#board.view.hasKeys = !!viewer?.hasKeys;
    noteMoment(controls?.at ?? '');
    this.#draw();
  }

  stop() {
    clearTimeout(this.#settling);
    this.#board.stop();
  }

  /** What may be done now. It is null unless this page plays. */
  get #controls() {
    const [, controls, viewer] = this.#state ?? [];
    if (!(controls && viewer) || (!viewer.isHost && viewer.own === null)) return null;
    return viewer.own === null ? controls : { ...controls, may: controls.playersMay[viewer.own] };
  }

  /** A quick game goes straight on, so its point is told until the next bid. @param {Match | undefined} before @param {Match} match */
  #noteScorer(before, { players, round }) {
    if (round === before?.round) return;
    const scorer = players.find(
      (each, index) => each.score > (before?.players[index]?.score ?? NaN),
    );
    this.#scorer = before && round === before.round + 1 ? scorer : undefined;
  }

  /** @param {boolean} hasBoard */
  #arrange(hasBoard) {
    const { stage, panel, glass } = this.#parts;
    const [board, news] = [this.#board, [this.#aim, glass, this.#headline]];
    const rest = [this.#advice, this.#hints, this.#pad.node, this.#players, this.#actions];
    if (panel.contains(this.#title) && board.view.node.isConnected === hasBoard) return;
    fill(stage, hasBoard ? board.view.node : html('div', { class: 'quick' }, news));
    const beside = [this.#aim, this.#headline, glass, board.progress];
    fill(panel, html('div', { class: 'news' }, this.#title, hasBoard && beside), rest);
  }

  #draw() {
    if (!this.#state) return;
    const [[match, shared, viewer], controls] = [this.#state, this.#controls];
    const [{ board, phase }, sand] = [match, viewer?.sand ?? 'still'];
    const goal = match.goal && tn('to {n} point', 'to {n} points', match.goal);
    const isFresh =
      !match.isRefereed && !match.bids.length && sand === 'still' && phase !== 'ended';
    const news =
      isFresh && this.#scorer
        ? t('A point for {name}', { name: nameOf(this.#scorer) })
        : headline(match, shared, sand);
    this.#arrange(!!board);
    const round = phase === 'ended' ? t('Final scores') : roundTitle(match.round);
    patch(this.#title, round, html('small', {}, goal || ''));
    patch(this.#aim, match.target && targetCard(match.target));
    this.#headline.className = classes('headline', phase);
    patch(this.#headline, news);
    const hints = shared?.hints.facts.length ? shared.hints : null;
    patch(this.#hints, hints && hintLine(hints));
    if (board) this.#board.show({ ...match, board }, controls);
    else this.#board.stop();
    if (viewer) this.#drawControls(match, controls, viewer);
    this.#say([...sentences(match), this.#hints.textContent, news]);
  }

  /** @param {Match} match @param {Controls | null} controls @param {Viewer} viewer */
  #prompt(match, controls, { own, sand, isFollowing }) {
    if (controls && own !== null) return adviceToPlayer(match, controls, sand, own);
    if (this.#board.isPlacing) return t('Drag each robot to where it stands.');
    if (controls) return advice(match, controls, sand);
    const isWaiting = isFollowing && match.phase === 'bidding' && sand === 'out';
    return isWaiting && t('The handheld waits for them, or for a click.');
  }

  /** @param {Match} match @param {Controls} controls @param {Viewer} viewer */
  #buttons(match, controls, { own, sand, phones }) {
    /** @param {boolean} isOn */
    const place = (isOn) => () => {
      this.#board.isPlacing = isOn;
      this.#draw();
      if (isOn) this.#board.view.node.focus();
    };
    // If a cable is pulled meanwhile, the menu goes on with what it last knew.
    /** @returns {[Match, Controls]} */
    const latest = () => [this.#state?.[0] ?? match, this.#controls ?? controls];
    const menu =
      match.phase === 'ended' ? null : () => openMenu(latest, this.#presets, place(true));
    const waitMs = phones.length ? unsettledMs() : 0;
    clearTimeout(this.#settling);
    if (waitMs) this.#settling = window.setTimeout(() => this.#draw(), waitMs + 1);
    const steps = this.#board.isPlacing
      ? [action('placed', t('Done'), place(false), true)]
      : stepActions(match, controls, sand, own, waitMs > 0);
    return [
      html('div', { class: 'steps' }, steps),
      own === null && html('div', { class: 'steady' }, steadyActions(controls, menu)),
    ];
  }

  /** @param {Match} match @param {Controls | null} controls @param {Viewer} viewer */
  #drawControls(match, controls, viewer) {
    const { own, sand, phones, isHost } = viewer;
    /** @param {number} player */
    const tapping = (player) =>
      isHost && controls?.pads[player] ? () => this.#openPad(player) : null;
    this.#pad.follow(match, controls, sand === 'out' ? null : own);
    this.#parts.panel.classList.toggle('has-pad', isHost && this.#pad.player !== null);
    patch(this.#advice, this.#prompt(match, controls, viewer));
    patch(this.#players, scoreboard(match, { hasSides: viewer.isFollowing, phones, own, tapping }));
    patch(this.#actions, controls && this.#buttons(match, controls, viewer));
    if (controls && viewer.hasKeys) this.#leadFocus(match);
  }

  /** @param {number} player */
  #openPad(player) {
    this.#pad.open(player);
    this.#draw();
  }

  /** Moves the focus to what comes next. An Enter too many must neither turn the glass nor start a rematch. @param {Match} match */
  #leadFocus(match) {
    const { round, phase, bids, isRefereed } = match;
    const step = JSON.stringify([round, phase, bids.filter((bid) => bid.verdict).length]);
    const isNew = step !== this.#step;
    this.#step = step;
    if (isNew && this.#state?.[2]?.own === bidInTurn(match)?.player && phase === 'showing')
      navigator.vibrate?.([80, 60, 80]);
    const focused = document.activeElement;
    const isLost = focused === document.body;
    if (!this.#hasTyped) return;
    if (!(isLost || (isNew && !focused?.closest('header, dialog, .steady')))) return;
    const goesOn = ['judged', 'settled'].includes(phase) && this.#actions.querySelector('.main');
    const next =
      goesOn || (isRefereed && phase !== 'ended' ? this.#board.view.node : this.#headline);
    /** @type {HTMLElement} */ (next).focus({ preventScroll: true });
  }

  /** @param {(string | false | null | undefined)[]} all */
  #say(all) {
    const news = all.filter((sentence) => sentence && !this.#said.has(sentence));
    this.#said = new Set(all);
    if (news.length && this.#state?.[2]) announce(news.join(' '));
  }

  /** The second half of a double tap must not work what the first has put there. @param {MouseEvent} event */
  #dropEcho(event) {
    const tapped = event.target instanceof Element ? event.target.closest('a, button') : null;
    if (event.detail > 1 && tapped !== this.#lastTapped) {
      event.stopPropagation();
      event.preventDefault();
    } else this.#lastTapped = tapped;
    if (event.detail && !this.#state?.[2]?.hasKeys && tapped instanceof HTMLElement) tapped.blur();
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    this.#hasTyped = true;
    const [match, controls, { key }] = [this.#state?.[0], this.#controls, event];
    const viewer = this.#state?.[2];
    if (
      !(match && controls && viewer?.hasKeys && this.#title.isConnected) ||
      document.querySelector('dialog[open]')
    )
      return;
    const player = /^\d$/.test(key) ? listed(match)[Number(key) - 1] : -1;
    if (key === 'Enter' && event.repeat) event.preventDefault();
    if (viewer.isHost && (event.ctrlKey || event.metaKey) && key.toLowerCase() === 'z')
      travel(event.shiftKey ? 'redo' : 'undo');
    else if (isTypedElsewhere(event)) return;
    else if (this.#pad.player !== null) {
      if (!this.#pad.takes(key)) return;
    } else if (!viewer.isHost) return;
    else if (key === 'Backspace' && !event.repeat) travel(event.shiftKey ? 'redo' : 'undo');
    else if (controls.pads[player]) this.#openPad(player);
    else return;
    event.preventDefault();
  }
}
