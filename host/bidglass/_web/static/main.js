import { Club } from './club/club.js';
import { fill, html } from './dom.js';
import { rehearse } from './rehearsal.js';
import { follow, get } from './server.js';
import { isSoundOn, learn, toggleSound } from './sounds.js';
import { invitation, Table } from './table.js';
import { speak, t } from './texts.js';

/** @type {import('./types.js').Hello} */
const hello = await get('hello');
const table = new Table(hello);
const club = new Club(hello, table);
const header = html('header');
/** A watcher never loads it. */
const workshop = hello.mayPlay
  ? new (await import('./workshop/workshop.js')).Workshop(hello.folder ?? '')
  : null;

function firstLanguage() {
  const browsers = navigator.languages.map((tag) => tag.split('-')[0]);
  const wishes = [
    sessionStorage.getItem('language'),
    hello.language,
    localStorage.getItem('language'),
    ...browsers,
  ];
  return wishes.find((code) => code && Object.hasOwn(hello.languages, code)) ?? 'en';
}

/** @param {string} code */
async function changeLanguage(code) {
  for (const storage of [sessionStorage, localStorage]) storage.setItem('language', code);
  await speak(code);
  draw();
}

function invite() {
  const dialog = html(
    'dialog',
    { onclick: () => dialog.close(), onclose: () => dialog.remove() },
    invitation(hello),
  );
  document.body.append(dialog);
  dialog.showModal();
}

/** @param {string} current */
function drawHeader(current) {
  /** @param {string} page @param {string} name */
  const link = (page, name) =>
    html('a', { href: `#${page}`, 'aria-current': page === current && 'page' }, name);
  /** @param {string} text @param {() => void} onclick @param {string} name */
  const button = (text, onclick, name = '') =>
    html('button', { type: 'button', class: name, onclick }, text);
  const options = Object.entries(hello.languages).map(([code, name]) =>
    html('option', { value: code, selected: code === document.documentElement.lang }, name),
  );
  const select = html(
    'select',
    {
      'aria-label': t('Language'),
      onchange: () => changeLanguage(select.value),
      onkeyup: (/** @type {KeyboardEvent} */ event) => event.key === 'Escape' && select.blur(),
    },
    options,
  );
  const toggleScreen = () =>
    document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen();
  fill(
    header,
    html('img', { src: '/static/icon.svg', alt: 'Bidglass' }),
    html(
      'nav',
      { class: 'choices' },
      link('table', t('Table')),
      link('club', t('Club')),
      workshop && link('workshop', t('Workshop')),
    ),
    hello.lanAddress && button(t('Invite'), invite, 'wide'),
    document.fullscreenEnabled && button(t('Full screen'), toggleScreen, 'wide'),
    button(isSoundOn() ? t('Sound on') : t('Sound off'), () => {
      toggleSound();
      drawHeader(current);
    }),
    select,
  );
}

function draw() {
  const [page, ...place] = location.hash.slice(1).split('/');
  const other = page === 'club' ? club : page === 'workshop' ? workshop : null;
  club.leave();
  workshop?.leave();
  drawHeader(other ? page : 'table');
  fill(document.body, header, (other ?? table).node);
  table.handheld.label();
  table.draw();
  other?.show(place);
}

rehearse();
learn(hello.tunes);
await speak(firstLanguage());
// The club needs to know first whether a handheld is in charge.
await new Promise((resolve) => {
  /** @param {import('./types.js').TableState} state @param {number} age */
  const onTable = (state, age) => resolve(table.update(state, age));
  follow(
    { table: onTable, club: () => club.follow(), screen: (pixels) => table.handheld.show(pixels) },
    () => resolve(table.loseServer()),
  );
});
addEventListener('hashchange', draw);
draw();
