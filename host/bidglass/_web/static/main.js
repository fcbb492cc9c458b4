// Which of the pages shows.

import { get } from './carrier.js';
import { Club } from './club/club.js';
import { announcements, fill } from './dom.js';
import { Header } from './header.js';
import { follow } from './line.js';
import { askForKey, enterByLink } from './phones/entrance.js';
import { isWatching, Seat } from './phones/seat.js';
import { Practice } from './practice/practice.js';
import { Lessons } from './race/lessons.js';
import { reader } from './refusals.js';
import { SetUp } from './set_up/set_up.js';
import { learn } from './sounds.js';
import { inBrowser, inTab } from './storage.js';
import { rehearse } from './table/rehearsal.js';
import { Table } from './table/table.js';
import { learnLanguages, speak } from './texts.js';

/** @import { Controller, Hello, Phones, TableState } from './types.js' */
/** @typedef {{node: HTMLElement, show: (place: string[]) => unknown, leave: () => void}} Page */

/** @param {Hello} hello */
function firstLanguage(hello) {
  const browsers = navigator.languages.map((tag) => tag.split('-')[0]);
  const wishes = [inTab.get('language'), hello.language, inBrowser.get('language'), ...browsers];
  return wishes.find((code) => code && Object.keys(hello.languages).includes(code)) ?? 'en';
}

/** A phone never loads the workshop. @param {Hello} hello @param {Table} table @returns {Promise<Record<string, Page>>} */
async function ownPages(hello, table) {
  if (!hello.isHost) return { seat: new Seat(table) };
  const { Workshop } = await import('./workshop/workshop.js');
  return { workshop: new Workshop(hello.folder ?? ''), new: new SetUp(hello, table) };
}

/** Asks what kind of page this is, and chooses its language. */
export async function greet() {
  /** @type {Hello} */
  const hello = await get('hello');
  Object.assign(reader, { isHost: hello.isHost, isOnTheSite: hello.isSite });
  await learnLanguages(Object.keys(hello.languages));
  speak(firstLanguage(hello));
  return hello;
}

export async function start() {
  await enterByLink();
  const hello = await greet();
  addEventListener('hashchange', () => location.hash.startsWith('#key/') && location.reload());
  if (hello.hasKey) await open(hello);
  else askForKey();
}

/** Reloads a phone's page if the host has changed the key. */
async function reloadIfShutOut() {
  const hello = await get('hello').catch(() => null);
  if (hello && !hello.hasKey) location.reload();
}

/** @param {Hello} hello @param {{club?: Page, notice?: HTMLElement}} site what it has of its own */
export async function open(hello, site = {}) {
  const table = new Table(hello);
  const club = new Club(hello, table);
  const own = await ownPages(hello, table);
  const pages = new Map(
    Object.entries({
      ...own,
      table,
      club: site.club ?? club,
      practice: new Practice(table),
      learn: new Lessons(hello.isHost),
    }),
  );
  const header = new Header(hello, table, draw);
  let current = '';

  /** With no game at the table, the host is asked for one. A new phone is asked whose it is. */
  function wanted() {
    const name = location.hash.slice(1).split('/')[0];
    if (name !== 'table' && pages.has(name)) return name;
    if (hello.isHost) return table.isEmpty ? 'new' : 'table';
    return table.phone || isWatching() ? 'table' : 'seat';
  }

  function draw() {
    for (const each of pages.values()) each.leave();
    current = wanted();
    const page = pages.get(current) ?? table;
    header.draw(current);
    if (!header.node.isConnected)
      fill(document.body, header.node, site.notice, page.node, announcements);
    else if (!page.node.isConnected) document.querySelector('main')?.replaceWith(page.node);
    page.show(location.hash.split('/').slice(1));
  }

  const onNews = () => (current === wanted() ? header.draw(current) : draw());
  rehearse();
  // Eight phones would sound at once.
  learn(hello.tunes, hello.isHost || !matchMedia('(pointer: coarse)').matches);
  addEventListener('hashchange', () => current && draw());
  table.addEventListener('news', onNews);
  /** @param {TableState} state @param {number} age */
  const onTable = (state, age) => table.update(state, age);
  const topics = {
    table: onTable,
    phones: (/** @type {Phones} */ phones) => table.updatePhones(phones),
    controller: (/** @type {Controller | null} */ own) => table.updateController(own),
    club: () => club.follow(),
    screen: (/** @type {string} */ pixels) => table.handheld.show(pixels),
  };
  follow(topics, () => {
    table.loseServer();
    if (!hello.isHost) reloadIfShutOut();
  });
  return table;
}
