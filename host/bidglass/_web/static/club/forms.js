// The dialogs in which the record is corrected.

import { attempt, button, checkbox, Dialog, labelled, row } from '../controls.js';
import { html } from '../dom.js';
import { nameOf, t } from '../texts.js';

/** @import { Child } from '../dom.js' */
/** @import { Book } from './book.js' */
/** @import { Listed } from './types.js' */

/** The dialog stays open if the answer is refused. @param {string} title @param {Child[]} body @param {string} answer @param {() => Promise<void>} send */
function form(title, body, answer, send) {
  const dialog = new Dialog(title);
  const submit = html('button', { class: 'main' }, answer);
  /** @param {SubmitEvent} event */
  const onsubmit = async (event) => {
    event.preventDefault();
    submit.disabled = true;
    await attempt(send);
    submit.disabled = false;
  };
  const node = html(
    'form',
    { class: 'stack', onsubmit },
    body,
    row(
      submit,
      button(t('Cancel'), () => dialog.close()),
    ),
  );
  dialog.show(node);
  node.querySelector('input')?.focus();
}

/** @param {string[]} names */
const suggestions = (names) =>
  html(
    'datalist',
    { id: 'regulars' },
    names.map((value) => html('option', { value })),
  );

/** @param {Book} book @param {number} number */
export async function correctMatch(book, number) {
  /** @type {Listed & {regulars: string[]}} */
  const match = await book.read(`match/${number}`);
  const date = html('input', { type: 'date', value: match.date, required: true });
  const finished = checkbox(t('Played to the end, so it has a winner'));
  finished.input.checked = match.isFinished;
  const seats = match.players.map((player) => {
    const name = nameOf(player);
    const limits = { type: 'number', min: -999, max: 999, required: true };
    const score = html('input', {
      ...limits,
      value: player.score,
      'aria-label': t('Points of {name}', { name }),
    });
    const taker = html('input', {
      list: 'regulars',
      maxlength: 24,
      disabled: player.isMachine,
      'aria-label': t('Give the seat of {name} to', { name }),
    });
    return { name, score, taker };
  });
  const heads = ['', t('Points'), t('It really was')].map((head) => html('small', {}, head));
  const cells = seats.flatMap(({ name, score, taker }) => [html('b', {}, name), score, taker]);
  const body = [
    labelled(t('Date'), date),
    html('div', { class: 'seats' }, heads, cells),
    finished.node,
    suggestions(match.regulars),
  ];
  form(t('Correct match {number}', { number }), body, t('Save'), () => {
    const details = {
      match: number,
      date: date.value,
      isFinished: finished.input.checked,
      scores: seats.map(({ score }) => score.valueAsNumber),
      names: seats.map(({ taker }) => taker.value),
    };
    return book.change('correct-match', details, t('Saved.'));
  });
}

/** @param {Book} book @param {string} old */
export async function rename(book, old) {
  /** @type {{people: {name: string}[]}} */
  const { people } = await book.read('people');
  const input = html('input', { value: old, list: 'regulars', maxlength: 24, required: true });
  const body = [
    labelled(t('New name'), input),
    html(
      'p',
      {},
      t('The roster follows. If somebody has that name already, the two become one person.'),
    ),
    suggestions(people.map(({ name }) => name)),
  ];
  form(t('Rename {name}', { name: old }), body, t('Rename'), () =>
    book.change('rename', { old, new: input.value }, t('Saved.')),
  );
  input.select();
}

/** @param {Book} book @param {number} after the current one */
export function startSeason(book, after) {
  const number = after + 1;
  const text = html(
    'p',
    {},
    t('The table begins again, and the matches stay. A handheld on USB stops for a moment.'),
  );
  form(t('Start season {number}?', { number }), [text], t('Start'), async () => {
    await book.change('new-season', { after }, t('Season {number} has begun.', { number }));
    location.hash = book.address([]);
  });
}
