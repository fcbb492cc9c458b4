// Practice's first screen: today's puzzle, the lessons, training and a person's progress.

import { attempt, button, Dialog, row, tell } from '../controls.js';
import { html, upTo } from '../dom.js';
import { picker } from '../fields.js';
import { download } from '../files.js';
import { reader } from '../refusals.js';
import { invitees, spelling } from '../set_up/people.js';
import { action } from '../table/actions.js';
import { stock, t } from '../texts.js';
import { progressChart } from './chart.js';
import { ask, choosePerson, localDay, peopleHere } from './requests.js';
import { dayText, ideas, shareText, sign } from './words.js';

/** @import { Child } from '../dom.js' */
/** @import { Overview } from './types.js' */

/** @param {(string | number)[]} place */
export const addressOf = (...place) => ['#practice', ...place.map(encodeURIComponent)].join('/');

/** @param {string} title @param {(Child | Child[])[]} children */
const card = (title, ...children) =>
  html('section', { class: 'stack' }, html('h2', {}, title), ...children);

/** @param {string} href @param {string} text @param {string} note */
const entry = (href, text, note = '') =>
  html('a', { href, class: 'entry' }, html('span', {}, text), html('b', {}, note));

/** A LAN address has no clipboard, but a selection can be copied anywhere. @param {string} day @param {Overview} overview */
export function sharing(day, { days, daysInARow }) {
  const text = shareText(day, days[day], day === localDay() ? daysInARow[0] : 0);
  const link = reader.isOnTheSite && ` ${new URL(addressOf('daily', day), location.href)}`;
  const line = html('p', { id: 'result' }, text, link);
  const copy = () => {
    getSelection()?.selectAllChildren(line);
    if (document.execCommand('copy')) tell(t('It is copied, and gives nothing away.'));
  };
  return html('div', { class: 'sharing' }, line, action('copy', t('Copy'), copy));
}

/** @param {Overview} overview */
function today(overview) {
  const [{ days }, day] = [overview, localDay()];
  const earlier = upTo(6).map((ago) => {
    const each = localDay(6 - ago);
    const label = [
      dayText(each, { weekday: 'short' }),
      html('b', {}, sign(days[each]?.mark) || '·'),
    ];
    return html('a', { href: addressOf('daily', each), title: dayText(each) }, label);
  });
  // A date that is still being typed is valid too, so only the button opens it.
  const other = html('input', {
    type: 'date',
    id: 'day',
    max: day,
    value: localDay(7),
    required: true,
    'aria-label': t('Another day'),
  });
  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    location.hash = addressOf('daily', other.value);
  };
  return card(
    t('Today’s puzzle'),
    html(
      'a',
      { id: 'daily', href: addressOf('daily', day), class: days[day] ? 'entry' : 'entry main' },
      html('span', {}, dayText(day)),
      html('b', {}, sign(days[day]?.mark) || t('Solve it')),
    ),
    days[day] && sharing(day, overview),
    html('div', { class: 'week' }, earlier),
    html('form', { class: 'row', onsubmit }, other, html('button', {}, t('Another day'))),
  );
}

/** @param {Overview} overview */
function lessons({ lessons, lessonLength }) {
  const entries = lessons.map(({ idea, solved }, index) => {
    const note = solved >= lessonLength ? '✓' : `${solved}/${lessonLength}`;
    return entry(addressOf('lesson', idea), `${index + 1}. ${ideas()[idea][0]}`, note);
  });
  return card(t('Lessons'), entries);
}

/** @param {string} id @param {string} prompt @param {[string, string][]} choices each an address and its name */
const opener = (id, prompt, choices) =>
  picker({ id, 'aria-label': prompt }, [['', prompt], ...choices], '', (href) => {
    if (href) location.hash = href;
  });

/** @param {Overview} overview */
function training({ level, levels, lessons, packs }) {
  const named = /** @param {number} level */ (level) => t('Level {level}', { level });
  return card(
    t('Training'),
    html(
      'a',
      { id: 'train', href: addressOf('level'), class: 'entry' },
      html('span', {}, t('It gets harder as you get better')),
      html('b', {}, named(level)),
    ),
    row(
      opener(
        'level',
        t('Another level…'),
        upTo(levels).map((at) => [addressOf('level', at + 1), named(at + 1)]),
      ),
      opener(
        'technique',
        t('One technique…'),
        lessons.map(({ idea }) => [addressOf('technique', idea), ideas()[idea][0]]),
      ),
    ),
    packs.map(({ name, count, stars }) =>
      entry(addressOf('pack', name), stock(name), `★ ${stars}/${count}`),
    ),
  );
}

/** @param {string} person */
async function exportTries(person) {
  // Its first sign makes Excel read the accents.
  const file = new Blob(['\ufeff', (await ask('export')).text], { type: 'text/csv' });
  download(file, `${t('Practice')} ${person || t('Guest')}.csv`);
}

/** @param {Overview} overview */
function progress({ person, daysInARow, perfectInARow, solved, trained, levels }) {
  /** @param {number} number @param {string} text @param {number} [most] */
  const figure = (number, text, most) =>
    html(
      'li',
      {},
      html('b', {}, number),
      text,
      !!most && html('small', {}, t('at best {count}', { count: most })),
    );
  return card(
    t('Progress'),
    html(
      'ul',
      { class: 'streaks' },
      figure(daysInARow[0], t('Days in a row'), daysInARow[1]),
      figure(perfectInARow[0], t('Perfect in a row'), perfectInARow[1]),
      figure(solved, t('Solved')),
    ),
    trained.length
      ? progressChart(trained, levels)
      : html('small', {}, t('Train by level, and a chart grows here.')),
    row(button(t('Export'), () => exportTries(person), { id: 'export' })),
  );
}

/** @param {Overview} overview @param {() => void} onChange */
function askWho(overview, onChange) {
  const people = [...new Set([...overview.people, ...peopleHere()])];
  const dialog = new Dialog(t('Who are you?'));
  /** @param {string} name */
  const choose = (name) =>
    attempt(async () => {
      choosePerson((await ask('overview', { person: spelling(name, people) ?? name })).person);
      dialog.close();
      onChange();
    });
  const draw = () =>
    dialog.update(
      invitees(people, choose, draw, {}),
      row(action('cancel', t('Cancel'), () => dialog.close())),
    );
  draw();
}

/** @param {Overview} overview @param {() => void} onChange of the person */
export const home = (overview, onChange) =>
  html(
    'div',
    { class: 'menu-of-practice' },
    html(
      'div',
      { class: 'setting' },
      html('h1', {}, t('Practice')),
      action('who', `${overview.person || t('Who are you?')} ▾`, () => askWho(overview, onChange)),
    ),
    html(
      'div',
      { class: 'columns' },
      today(overview),
      lessons(overview),
      training(overview),
      progress(overview),
    ),
  );
