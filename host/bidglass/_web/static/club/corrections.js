// All that has been corrected, and the way to take each back.

import { singleButton } from '../controls.js';
import { html } from '../dom.js';
import { t } from '../texts.js';
import { bar, dateText, matchCard, wayBack } from './parts.js';

/** @import { Book } from './book.js' */
/** @import { Correction, Listed } from './types.js' */

/** @param {Correction} made */
function wording(made) {
  /** @type {Record<string, () => string>} */
  const wordings = {
    rename: () => t('{old} is called {new}.', made),
    merge: () => t('{old} and {new} are one person.', made),
    seat: () =>
      made.seats
        .map((/** @type {{}} */ seat) =>
          t('In match {match}, {new} has the seat of {old}.', { ...made, ...seat }),
        )
        .join(' '),
    strike: () => t('Match {match} is struck.', made),
    unstrike: () => t('Match {match} counts, though the handheld has struck it.', made),
    date: () => t('Match {match} was played on {date}.', { ...made, date: dateText(made.date) }),
    scores: () => t('Match {match} has the scores {scores}.', made),
    season: () => t('Season {number} has begun.', { number: made.season }),
  };
  return wordings[made.kind]();
}

/** @param {Book} book @param {{corrections: Correction[], struck: Listed[]}} found */
export function correctionsView(book, { corrections, struck }) {
  /** @param {Correction} made */
  const item = (made) =>
    html(
      'li',
      {},
      html('span', {}, wording(made)),
      html(
        'small',
        {},
        t('No. {number}, {date}', { number: made.number, date: dateText(made.madeOn) }),
      ),
      book.mayCorrect &&
        singleButton(t('Take it back'), () =>
          book.change('take-back', { number: made.number }, t('Taken back.')),
        ),
    );
  return [
    bar(wayBack(book), html('h1', {}, t('Corrections'))),
    corrections.length
      ? html('ul', { class: 'corrections narrow' }, corrections.map(item))
      : html(
          'p',
          {},
          t(
            'Nothing has been corrected. A match has “Correct” and “Strike”, and a player’s page has “Rename”.',
          ),
        ),
    struck.length > 0 && html('h2', {}, t('Struck matches')),
    html(
      'ul',
      { class: 'matches' },
      struck.map((match) => matchCard(book, match)),
    ),
  ];
}
