// A season: its standings and its matches, and the way to all else that the club does.

import { button } from '../controls.js';
import { html, upTo } from '../dom.js';
import { fileButton } from '../files.js';
import { inEnglish, t, tn } from '../texts.js';
import { chart } from './chart.js';
import { startSeason } from './forms.js';
import { bar, choices, matchList, personLink, seasonTitle, table } from './parts.js';

/** @import { Child } from '../dom.js' */
/** @import { Book } from './book.js' */
/** @import { Season } from './types.js' */

/** @param {Book} book @param {Season} season */
function standings(book, season) {
  const rows = season.standings.map((row, index) => {
    const key = index < season.chart.lines.length && html('i', { class: `key line-${index}` });
    return [row.rank, [key, personLink(book, row)], row.played, row.won, row.points];
  });
  return table([t('Rank'), t('Player'), t('Played'), t('Won'), t('Points')], rows, 1);
}

/** @param {Book} book @param {Season} season */
function tasks(book, season) {
  const fetch = () => book.change('fetch', {}, t('The latest matches are here.'));
  const title = t('The handheld stops for a moment, and its game then resumes.');
  return choices(
    book.link(t('Players'), ['people']),
    book.link(t('Corrections'), ['corrections']),
    book.mayCorrect &&
      button(t('New season'), () => startSeason(book, season.currentSeason), { id: 'new-season' }),
    book.mayCorrect &&
      book.source === 'own' &&
      fileButton('import', t('Import from the site'), (file) => book.takeIn(file)),
    book.mayCorrect &&
      book.hasHandheld &&
      button(t('Fetch the latest matches'), fetch, { id: 'fetch', class: 'main', title }),
  );
}

/** @param {Book} book @param {Season} season @param {Child} sources the way to the other record */
export function seasonView(book, season, sources) {
  const links = upTo(season.currentSeason).map((index) =>
    book.link(`${index + 1}`, [index + 1], {
      'aria-current': index + 1 === season.season && 'page',
      'aria-label': seasonTitle(index + 1),
    }),
  );
  const dropped = tn(
    'A full handheld dropped about {n} match before any fetch. It counts in the table, but cannot be listed.',
    'A full handheld dropped about {n} matches before any fetch. They count in the table, but cannot be listed.',
    season.dropped,
  );
  const hasOnlyGuests = !season.standings.length && season.matches.length > 0;
  return [
    bar(
      html('h1', {}, seasonTitle(season.season)),
      links.length > 1 && choices(links),
      sources,
      tasks(book, season),
    ),
    season.notice && html('p', { class: 'remark' }, inEnglish(season.notice)),
    season.dropped > 0 && html('p', { class: 'remark' }, dropped),
    hasOnlyGuests &&
      html(
        'p',
        { class: 'remark' },
        t('Guests are not ranked. “Correct” gives a guest’s result to a regular.'),
      ),
    season.standings.length > 0 &&
      html(
        'div',
        { class: 'pair summary' },
        standings(book, season),
        chart(season.chart, t('Points over the season')),
      ),
    ...matchList(book, season, [season.season]),
  ];
}
