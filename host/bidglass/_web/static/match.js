// Ricochet Robots at the table: refereed, or a quick game.

import { BoardView } from './board.js';
import { classes, fill, html } from './dom.js';
import { moveList, targetCard } from './pieces.js';
import { moves, nameOf, roundTitle, t, tn } from './texts.js';

/** @import { Best, Match } from './types.js' */

const REPLAY_STEP_MS = 900;
const STEPS_OF_REST = 6;

/** @param {Best | null} best */
export function bestTitle(best) {
  if (!best) return t('Looking for the best route…');
  if (!best.route) {
    if (best.isProven) return t('There is no route at all');
    return t('No route found. It takes at least {moves}', { moves: moves(best.atLeast) });
  }
  const length = { moves: moves(best.route.length) };
  return best.isProven ? t('Best route: {moves}', length) : t('Best so far: {moves}', length);
}

/** @param {Match} match */
function headline(match) {
  const bid = match.bids.findLast((each) => each.verdict);
  const who = { name: bid ? nameOf(match.players[bid.player]) : '', bid: bid?.number ?? 0 };
  const winners = match.players.filter((player) => player.hasWon).map(nameOf);
  if (winners.length === 1) return t('{name} wins!', { name: winners[0] });
  if (winners.length) return t('A tie: {names}', { names: winners.join(', ') });
  if (match.phase === 'drawing') return t('Drawing a target…');
  if (match.phase === 'bidding') return match.bids.length ? t('Who can go lower?') : t('Who bids?');
  if (match.phase === 'showing') return t('{name} shows {bid}', who);
  if (bid?.verdict === 'stands') return t('A point for {name}', who);
  return match.phase === 'judged' ? t('{name} has failed', who) : t('Nobody scores');
}

/** @param {Match} match */
function whyFailed(match) {
  /** @type {Record<string, string>} */
  const reasons = {
    'too short': t('Shorter than the bid'),
    'used up': t('The moves ran out'),
    'no ricochet': t('It never ricocheted'),
    'gave up': t('Given up'),
  };
  return match.phase === 'judged' && reasons[match.outcome ?? ''];
}

/** @param {Match} match @param {number} index */
function playerRow(match, index) {
  const player = match.players[index];
  const bid = match.bids.find((each) => each.player === index);
  const isLowest = match.phase === 'bidding' && bid && bid === match.bids[0];
  const sign = { failed: '✗', stands: '✓' }[bid?.verdict ?? ''];
  return html(
    'li',
    { class: classes(bid?.verdict, isLowest && 'lowest', player.hasWon && 'stands') },
    html('span', { class: 'seat' }, player.side === null ? '◆' : '↑→↓←'[player.side]),
    html('span', { class: classes('name', player.isAway && 'away') }, nameOf(player)),
    html('span', { class: 'bid' }, bid && html('b', {}, bid.number, sign)),
    html('span', { class: 'score' }, player.score),
  );
}

/** @param {Match} match */
function scoreboard(match) {
  const present = [...match.players.keys()].filter(
    (index) =>
      !match.players[index].isAway || (match.phase === 'ended' && match.players[index].score),
  );
  if (match.phase === 'ended')
    present.sort((a, b) => match.players[b].score - match.players[a].score);
  return html(
    'ul',
    { class: classes('players', present.length > 5 && 'many') },
    html(
      'li',
      { class: 'heads' },
      html('span', { class: 'bid' }, match.phase !== 'ended' && html('small', {}, t('Bid'))),
      html('span', { class: 'score' }, html('small', {}, t('Points'))),
    ),
    present.map((index) => playerRow(match, index)),
  );
}

export class MatchView {
  #board = new BoardView();
  #progress = html('div', { class: 'progress' });
  #replay = 0;
  /** @type {Pick<Match, 'players' | 'round'>} */
  #before = { players: [], round: 0 };
  /** @type {import('./types.js').Player | undefined} */
  #scorer;

  /** @param {import('./table.js').Parts} parts @param {Match} match */
  show({ stage, panel, glass }, match) {
    const { board, phase, best } = match;
    const target = match.target && targetCard(match.target);
    const goal = match.goal && tn('to {n} point', 'to {n} points', match.goal);
    const hasGlass = phase === 'bidding' || phase === 'drawing';
    const title = html(
      'h2',
      { class: classes('headline', phase) },
      this.#news(match) || headline(match),
    );
    if (!board) fill(stage, html('div', { class: 'quick' }, target, hasGlass && glass, title));
    else if (stage.firstChild !== this.#board.node) fill(stage, this.#board.node);
    fill(
      panel,
      html(
        'h1',
        {},
        phase === 'ended' ? t('Final scores') : roundTitle(match.round),
        html('small', {}, goal || ''),
      ),
      board && [target ?? '', title, hasGlass ? glass : this.#progress],
      scoreboard(match),
    );
    this.stop();
    if (board) this.#showRoute({ ...match, board }, best?.route ?? null);
  }

  /** A quick game goes straight on, so its point is told until the next bid. @param {Match} match */
  #news(match) {
    const [before, { players, round }] = [this.#before, match];
    const scorer = players.find((each, index) => each.score > before.players[index]?.score);
    if (round !== before.round) this.#scorer = round === before.round + 1 ? scorer : undefined;
    this.#before = match;
    const isFresh = !match.isRefereed && !match.bids.length && match.phase !== 'ended';
    return isFresh && this.#scorer && t('A point for {name}', { name: nameOf(this.#scorer) });
  }

  stop() {
    clearInterval(this.#replay);
  }

  /** @param {Match & {board: import('./types.js').Board}} match @param {Best['route']} best */
  #showRoute(match, best) {
    const heading = () => html('h3', { class: 'best' }, bestTitle(match.best));
    if (!best) {
      const bid = match.bids.findLast((each) => each.verdict);
      const count = match.isRefereed && bid && `${match.route.length} / ${bid.number}`;
      this.#board.show(match, match.route);
      if (match.phase === 'settled') fill(this.#progress, heading());
      else fill(this.#progress, count && html('b', {}, count), html('span', {}, whyFailed(match)));
      return;
    }
    /** @param {number} made */
    const draw = (made) => {
      this.#board.show(match, best.slice(0, made));
      fill(this.#progress, heading(), moveList(best, made, hold));
    };
    /** @param {number} made */
    const hold = (made) => {
      this.stop();
      draw(made);
    };
    let step = 0;
    const next = () => draw(Math.min(step++ % (best.length + STEPS_OF_REST), best.length));
    next();
    this.#replay = setInterval(next, REPLAY_STEP_MS);
  }
}
