// Everybody who has played, and each one's own page.

import { button } from '../controls.js';
import { html } from '../dom.js';
import { t } from '../texts.js';
import { chart } from './chart.js';
import { rename } from './forms.js';
import { bar, choices, matchList, personLink, seasonTitle, table, wayBack } from './parts.js';

/** @import { Child } from '../dom.js' */
/** @import { Book } from './book.js' */
/** @import { Career, Person, Totals } from './types.js' */

/** @param {Book} book @param {{people: (Person & Totals)[]}} found */
export function peopleView(book, { people }) {
  const rows = people.map((row) => [personLink(book, row), row.played, row.won, row.points]);
  const roster = html('a', { href: '#workshop/players' }, t('Edit the roster'));
  return [
    bar(wayBack(book), html('h1', {}, t('Players')), book.mayCorrect && choices(roster)),
    html(
      'p',
      {},
      t(
        'The roster has the names that the handheld offers. Whoever has played is listed here, with all seasons added up.',
      ),
    ),
    rows.length > 0 &&
      html(
        'div',
        { class: 'narrow' },
        table([t('Player'), t('Played'), t('Won'), t('Points')], rows),
      ),
  ];
}

/** @param {string} figure @param {string} meaning */
const figureCard = (figure, meaning) =>
  html('li', {}, html('b', {}, figure), html('small', {}, meaning));

/** @param {Career} career */
function bidding({ bidsShown, bidsStood, bidsCompared, bidsAtBest, aboveBest }) {
  const language = document.documentElement.lang;
  /** @param {number} share */
  const percent = (share) => share.toLocaleString(language, { style: 'percent' });
  const signed = aboveBest?.toLocaleString(language, {
    maximumFractionDigits: 1,
    signDisplay: 'exceptZero',
  });
  const cards = [
    bidsShown > 0 &&
      figureCard(
        percent(bidsStood / bidsShown),
        t('Bids that stood when their turn came: {some} of {all}', {
          some: bidsStood,
          all: bidsShown,
        }),
      ),
    !!signed && figureCard(signed, t('Moves bid above the best route, on average')),
    !!signed &&
      figureCard(
        percent(bidsAtBest / bidsCompared),
        t('Bids as short as the best route: {some} of {all}', {
          some: bidsAtBest,
          all: bidsCompared,
        }),
      ),
  ];
  return cards.some(Boolean) && html('ul', { class: 'figures' }, cards);
}

/** @param {string} title @param {Child} content */
const section = (title, content) =>
  html('section', { class: 'stack' }, html('h2', {}, title), content);

/** @param {Book} book @param {Career} career */
export function personView(book, career) {
  const { name, played, won, points } = career;
  const seasons = career.seasons.map((row) => [
    book.link(seasonTitle(row.season), [row.season]),
    row.rank,
    row.played,
    row.won,
    row.points,
  ]);
  const against = career.against.map((row) => [
    personLink(book, row),
    row.ahead,
    row.level,
    row.behind,
  ]);
  const lines = [
    { name: t('Points'), values: points },
    { name: t('Won'), values: won },
  ];
  return [
    bar(
      wayBack(book),
      html('h1', {}, name),
      book.mayCorrect && choices(button(t('Rename'), () => rename(book, name), { id: 'rename' })),
    ),
    bidding(career),
    seasons.length > 0 &&
      html(
        'div',
        { class: 'pair summary' },
        html(
          'div',
          { class: 'stack' },
          section(
            t('Seasons'),
            table([t('Season'), t('Rank'), t('Played'), t('Won'), t('Points')], seasons),
          ),
          against.length > 0 &&
            section(
              t('Against the others'),
              table([t('Player'), t('Ahead'), t('Level'), t('Behind')], against),
            ),
        ),
        section(t('Over time'), chart({ played, lines }, t('Over time'))),
      ),
    ...matchList(book, career, ['person', `${career.person}`]),
  ];
}
