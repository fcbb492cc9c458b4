// A browser's first board takes far longer than later ones, as it loads fonts, styles and
// code. So a sample is laid out, and never painted, before a game has to wait for that.

import { html, upTo } from '../dom.js';
import { MatchView } from './match.js';

const SIGNS = 'Aa0 ↑→↓←◆✓✗·…';
const FOUR = upTo(4);

/** @type {import('../types.js').Match} */
const SAMPLE = {
  kind: 'match',
  phase: 'bidding',
  round: 1,
  goal: 1,
  isRefereed: true,
  board: {
    width: 16,
    height: 16,
    eastWalls: [0],
    southWalls: [0],
    blocked: [1],
    chips: FOUR.map((n) => ({ cell: 16 + n, color: n, shape: n })),
    barriers: [],
  },
  robots: FOUR.map((n) => ({ robot: n, cell: 32 + n })),
  seen: null,
  target: { cell: 16, name: 'A2', color: 0, shape: 0 },
  players: [
    {
      name: SIGNS,
      isStockName: false,
      seat: null,
      side: 0,
      handicap: 0,
      score: 0,
      isAway: false,
      hasWon: false,
      won: 0,
      failed: 0,
      perfect: 0,
    },
  ],
  bids: [{ player: 0, number: 1, verdict: null }],
  route: [{ robot: 0, way: 2, path: [32, 48] }],
  outcome: null,
  needsRicochet: false,
  isStruck: false,
  best: null,
};

export function rehearse() {
  const stage = html('div', { class: 'stage' });
  const panel = html('div', { class: 'panel' });
  const glass = html('p', {}, html('b', {}, SIGNS), html('span', { class: 'moves' }, SIGNS));
  const layout = html('div', { class: 'layout match timed' }, stage, panel);
  document.body.append(layout);
  const presets = { match: {}, afterFamily: {}, race: {} };
  const done = new AbortController();
  new MatchView({ stage, panel, glass }, presets, done.signal).show(SAMPLE, null, null);
  layout.getBoundingClientRect();
  layout.remove();
  done.abort();
}
