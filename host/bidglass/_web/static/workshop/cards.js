// A file as a small picture with its name.

import { boardPicture } from '../board/board.js';
import { thumbnail } from '../controls.js';
import { html } from '../dom.js';
import { inEnglish, stock, t, tn } from '../texts.js';
import { TrackView } from '../track.js';
import { shownRound } from './board_edits.js';

/** @import { Content, Position, Shelved } from './types.js' */

/** @param {Position} position */
export function positionPicture(position) {
  const { board, robots, target } = shownRound(position);
  return boardPicture(board, robots, target);
}

/** @param {Content} content */
function picture(content) {
  if (content.kind === 'board') return positionPicture({ ...content, ...content.puzzles[0] });
  if (content.kind === 'players') return html('p', {}, content.names.join(' · '));
  const view = new TrackView(content.kind === 'section');
  view.show(content.rows, []);
  return view.node;
}

/** @param {Content} content */
function summary(content) {
  if (content.kind === 'players') return tn('{n} player', '{n} players', content.names.length);
  if (content.kind !== 'board') {
    const kind = content.kind === 'track' ? t('Track') : t('Section');
    return `${kind} · ${tn('{n} row', '{n} rows', content.rows.length)}`;
  }
  const { board, puzzles } = content;
  const kind = puzzles.length ? tn('{n} puzzle', '{n} puzzles', puzzles.length) : t('Board');
  return `${kind} · ${board.width}×${board.height}`;
}

/** @param {Content} content */
export const card = (content) => [
  thumbnail(() => picture(content)),
  html('b', {}, content.name),
  html('small', {}, summary(content)),
];

/** @param {Shelved} shelved */
export const shelvedCard = ({ file, content, error }) =>
  content
    ? card(content)
    : [html('b', {}, file), html('small', { class: 'unreadable' }, inEnglish(`${error}`))];

/** One of our examples, in the page's language. @template {Content | undefined} C @param {C} content @returns {C} */
export const withOurName = (content) => content && { ...content, name: stock(content.name) };
