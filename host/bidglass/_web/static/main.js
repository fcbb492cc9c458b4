// Which of the pages shows.

import { Club } from './club/club.js';
import { announcements, fill } from './dom.js';
import { Header } from './header.js';
import { follow } from './line.js';
import { get } from './server.js';
import { SetUp } from './set_up/set_up.js';
import { learn } from './sounds.js';
import { rehearse } from './table/rehearsal.js';
import { Table } from './table/table.js';
import { learnLanguages, speak } from './texts.js';

/** @import { Hello, TableState } from './types.js' */
/** @typedef {{node: HTMLElement, show: (place: string[]) => unknown, leave: () => void}} Page */

/** @param {Hello} hello */
function firstLanguage(hello) {
  const browsers = navigator.languages.map((tag) => tag.split('-')[0]);
  const wishes = [
    sessionStorage.getItem('language'),
    hello.language,
    localStorage.getItem('language'),
    ...browsers,
  ];
  return wishes.find((code) => code && Object.keys(hello.languages).includes(code)) ?? 'en';
}

/** A watcher never loads the workshop. @param {Hello} hello @param {Table} table @returns {Promise<Record<string, Page>>} */
async function hostsPages(hello, table) {
  if (!hello.mayPlay) return {};
  const { Workshop } = await import('./workshop/workshop.js');
  return { workshop: new Workshop(hello.folder ?? ''), new: new SetUp(hello, table) };
}

export async function start() {
  /** @type {Hello} */
  const hello = await get('hello');
  const table = new Table(hello);
  const club = new Club(hello, table);
  const [own] = await Promise.all([
    hostsPages(hello, table),
    learnLanguages(Object.keys(hello.languages)),
  ]);
  const pages = new Map(Object.entries({ ...own, table, club }));
  const header = new Header(hello, table, draw);
  let current = '';

  /** With no game at the table, the host is asked for one. */
  function wanted() {
    const name = location.hash.slice(1).split('/')[0];
    if (name !== 'table' && pages.has(name)) return name;
    return hello.mayPlay && table.isEmpty ? 'new' : 'table';
  }

  function draw() {
    for (const each of pages.values()) each.leave();
    current = wanted();
    const page = pages.get(current) ?? table;
    header.draw(current);
    if (!header.node.isConnected) fill(document.body, header.node, page.node, announcements);
    else if (!page.node.isConnected) document.querySelector('main')?.replaceWith(page.node);
    page.show(location.hash.split('/').slice(1));
  }

  const onNews = () => (current === wanted() ? header.draw(current) : draw());
  rehearse();
  learn(hello.tunes);
  speak(firstLanguage(hello));
  addEventListener('hashchange', () => current && draw());
  table.addEventListener('news', onNews);
  /** @param {TableState} state @param {number} age */
  const onTable = (state, age) => table.update(state, age);
  follow(
    { table: onTable, club: () => club.follow(), screen: (pixels) => table.handheld.show(pixels) },
    () => table.loseServer(),
  );
}
