// What several of the club's views show.

import { button, singleButton } from '../controls.js';
import { classes, html } from '../dom.js';
import { nameOf, t } from '../texts.js';
import { correctMatch } from './forms.js';

/** @import { Child } from '../dom.js' */
/** @import { Book, Place } from './book.js' */
/** @import { Listed, Page, Person } from './types.js' */

/** @param {number} number */
export const seasonTitle = (number) => t('Season {number}', { number });

/** @param {number} number */
export const matchTitle = (number) => t('Match {number}', { number });

/** @param {string} date like 2027-01-31 */
export const dateText = (date) =>
  new Date(`${date}T12:00`).toLocaleDateString(document.documentElement.lang);

/** @param {(Child | Child[])[]} children */
export const bar = (...children) => html('div', { class: 'facts' }, ...children);

/** @param {(Child | Child[])[]} children */
export const choices = (...children) => html('div', { class: 'choices' }, ...children);

/** @param {Book} book @param {string} label @param {Place} place */
export const wayBack = (book, label = t('Club'), place = []) =>
  choices(book.link(`← ${label}`, place));

/** @param {Book} book @param {Person} who */
export const personLink = (book, { name, person }) =>
  person === null ? name : book.link(name, ['person', person]);

/** The column of `names` is the wide one. @param {string[]} heads @param {(Child | Child[])[][]} rows */
export const table = (heads, rows, names = 0) =>
  html(
    'table',
    { class: 'standings' },
    html(
      'thead',
      {},
      html(
        'tr',
        {},
        heads.map((head, at) => html('th', { class: at === names && 'name' }, head)),
      ),
    ),
    html(
      'tbody',
      {},
      rows.map((row) =>
        html(
          'tr',
          {},
          row.map((cell, at) => html('td', { class: at === names && 'name' }, cell)),
        ),
      ),
    ),
  );

/** @param {Book} book @param {Listed} match */
export const roundLinks = (book, match, current = 0) =>
  html(
    'div',
    { class: 'choices rounds' },
    match.rounds.map((round) =>
      book.link(`${round}`, [match.season, match.number, round], {
        'aria-current': round === current && 'page',
      }),
    ),
  );

/** @param {Listed} match */
function describe(match) {
  const games = { quick: t('Quick game'), referee: t('Refereed match'), race: t('Race') };
  const parts = [
    games[match.game],
    dateText(match.date),
    !match.isFinished && t('unfinished'),
    match.isStruck && t('struck'),
  ];
  return parts.filter(Boolean).join(' · ');
}

/** @param {Book} book @param {Listed} match */
function actions(book, { number, isStruck }) {
  const title = matchTitle(number);
  const [label, action, news] = isStruck
    ? [t('Bring back'), 'unstrike', t('Match {number} counts again.', { number })]
    : [
        t('Strike'),
        'strike',
        t('Match {number} is struck. You can bring it back under “Corrections”.', { number }),
      ];
  return choices(
    !isStruck &&
      button(t('Correct'), () => correctMatch(book, number), { id: `correct-${number}`, title }),
    singleButton(label, () => book.change(action, { match: number }, news), { title }),
  );
}

/** @param {Book} book @param {Listed} match */
export function matchCard(book, match) {
  const hasScores = match.isFinished || match.game !== 'race';
  const players = [...match.players].sort((a, b) => b.score - a.score);
  return html(
    'li',
    {},
    html(
      'h3',
      {},
      match.number ? matchTitle(match.number) : t('Not fetched yet'),
      html('small', {}, describe(match)),
    ),
    html(
      'p',
      {},
      players.map((player) =>
        html(
          'span',
          { class: classes(player.hasWon && 'winner') },
          personLink(book, { ...player, name: nameOf(player) }),
          hasScores && html('b', {}, player.score),
        ),
      ),
    ),
    match.rounds.length > 0 &&
      html('div', {}, html('small', {}, t('Replay a round:')), roundLinks(book, match)),
    book.mayCorrect && match.number > 0 && actions(book, match),
  );
}

/** @param {Book} book @param {Page} found @param {Place} place */
export function matchList(book, { matches, page, pages }, place) {
  if (!matches.length) return [html('p', {}, t('No match is recorded here yet.'))];
  return [
    html(
      'ul',
      { class: 'matches' },
      matches.map((match) => matchCard(book, match)),
    ),
    pages > 1 &&
      choices(
        page > 1 && book.link(`← ${t('Newer matches')}`, [...place, 'page', page - 1]),
        page < pages && book.link(`${t('Older matches')} →`, [...place, 'page', page + 1]),
      ),
  ];
}
