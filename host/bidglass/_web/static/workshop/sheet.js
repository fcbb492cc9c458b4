// A pack to print: six puzzles a page, and the answers on pages of their own.

import { button, row } from '../controls.js';
import { fill, html, upTo } from '../dom.js';
import { moveList, targetCard } from '../pieces.js';
import { bestTitle } from '../table/match_words.js';
import { moves, t } from '../texts.js';
import { shownRound } from './board_edits.js';
import { positionPicture } from './cards.js';
import { newsOf } from './requests.js';

/** @import { Best } from '../types.js' */
/** @import { BoardContent } from './types.js' */

const A_PAGE = 6;

/** @param {BoardContent} pack @param {Element[]} lengths one for each caption */
function puzzlePages({ name, board, puzzles }, lengths) {
  const figures = puzzles.map((puzzle, index) => {
    const { target } = shownRound({ board, ...puzzle });
    const caption = [html('b', {}, `${index + 1}.`), target && targetCard(target), lengths[index]];
    return html(
      'figure',
      {},
      html('figcaption', {}, caption),
      positionPicture({ board, ...puzzle }),
    );
  });
  const rule = t(
    'A robot slides until something stops it. Bring the named robot to the ringed cell; any robot may move.',
  );
  const barriers =
    board.barriers.length > 0 &&
    t('A diagonal turns robots of other colours, and no robot may stop on one.');
  return upTo(Math.ceil(figures.length / A_PAGE)).map((page) =>
    html(
      'section',
      { class: 'paper' },
      html('h1', {}, name),
      html('p', {}, rule, ' ', barriers),
      html('div', { class: 'figures' }, figures.slice(page * A_PAGE, (page + 1) * A_PAGE)),
    ),
  );
}

/** @param {Best} best */
const answer = (best) =>
  html(
    'li',
    {},
    best.route && moveList(best.route, best.route.length, () => {}),
    !(best.route && best.isProven) && bestTitle(best),
  );

/** @param {BoardContent} pack @param {AbortSignal} left */
export async function showSheet(pack, left) {
  const closing = new AbortController();
  const close = () => {
    closing.abort();
    node.remove();
  };
  const printing = button(t('Print'), () => print(), { class: 'main', disabled: true });
  const progress = html('progress', {
    max: pack.puzzles.length,
    value: 0,
    'aria-label': t('Answers'),
  });
  const answers = html('ol', { class: 'answers' });
  // A wall may have changed since the puzzles were counted, so each caption waits for its answer.
  const lengths = pack.puzzles.map(() => html('span'));
  const node = html('div', { class: 'sheet' });
  fill(
    node,
    row(printing, button(t('Close'), close), progress),
    puzzlePages(pack, lengths),
    html('section', { class: 'paper' }, html('h1', {}, `${pack.name}: ${t('Answers')}`), answers),
  );
  document.body.append(node);
  left.addEventListener('abort', close);
  addEventListener('keydown', ({ key }) => key === 'Escape' && close(), { signal: closing.signal });
  for await (const best of newsOf('answers', { content: pack }, closing.signal)) {
    const isKnown = best.route && best.isProven;
    fill(lengths[answers.children.length], isKnown ? moves(best.route.length) : bestTitle(best));
    answers.append(answer(best));
    progress.value = answers.children.length;
  }
  [progress.hidden, printing.disabled] = [true, false];
  printing.focus();
}
