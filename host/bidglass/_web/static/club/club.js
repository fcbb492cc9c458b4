// The Club page. After #club/own or #club/simulator, an address has one of:
//   2, or 2/page/3         a season
//   2/7/3                  its match 7, round 3
//   people, person/5       everybody, or one
//   corrections

import { sentence } from '../controls.js';
import { fill, html } from '../dom.js';
import { server } from '../refusals.js';
import { roundTitle, t } from '../texts.js';
import { Book } from './book.js';
import { correctionsView } from './corrections.js';
import { bar, choices, matchCard, matchTitle, roundLinks, seasonTitle, wayBack } from './parts.js';
import { peopleView, personView } from './people.js';
import { matchReplay, raceReplay } from './replay.js';
import { seasonView } from './season.js';

/** @import { Child } from '../dom.js' */
/** @import { Listed } from './types.js' */
/** @typedef {{path: string, draw: (found: any) => Child[] | Promise<Child[]>, isStill?: boolean}} View */

const CURRENT = 0;

/** @param {string | undefined} text */
const numberIn = (text) => (/^\d{1,9}$/.test(text ?? '') ? Number(text) : 0);

/** @param {Book} book @param {Listed} match @param {number} number @param {AbortSignal} left */
async function roundView(book, match, number, left) {
  const title = [matchTitle(match.number), match.rounds.includes(number) && roundTitle(number)];
  const heading = [
    wayBack(book, seasonTitle(match.season), [match.season]),
    html('h1', {}, title.filter(Boolean).join(' · ')),
  ];
  if (!match.rounds.includes(number)) {
    const missing = number > 0 && html('p', { class: 'remark' }, t('That round is not recorded.'));
    return [bar(heading), missing, html('ul', { class: 'matches' }, matchCard(book, match))];
  }
  const round = await book.read(`match/${match.number}/${number}`);
  const secret = () => [
    html('p', {}, t('This round is being played. Its routes show once it is over.')),
  ];
  const replay = { match: matchReplay, race: raceReplay, secret }[
    /** @type {'match'} */ (round.kind)
  ];
  const workshop = html(
    'a',
    { href: `#workshop/position/${round.link}` },
    t('Open in the workshop'),
  );
  return [
    bar(
      heading,
      roundLinks(book, match, number),
      book.mayCorrect && round.link && choices(workshop),
    ),
    ...(left.aborted ? [] : replay(match, round, left)),
  ];
}

export class Club {
  node = html('main', { class: 'club' });
  #visit = new AbortController();
  /** @type {(() => Promise<void>) | null} */
  #refresh = null;
  #hello;
  #table;

  /** @param {import('../types.js').Hello} hello @param {{state: {source: string, link: string}}} table */
  constructor(hello, table) {
    this.#hello = hello;
    this.#table = table;
    server.addEventListener('back', () => this.follow());
  }

  leave() {
    this.#visit.abort();
    this.#visit = new AbortController();
    this.#refresh = null;
  }

  /** Call it when a record may have changed. */
  async follow() {
    await this.#refresh?.();
  }

  /** @param {string[]} place */
  async show([wanted, ...place]) {
    const left = this.#visit.signal;
    this.node.setAttribute('aria-busy', 'true');
    const source = this.#sources().includes(wanted) ? wanted : await this.#usualSource();
    if (left.aborted) return;
    const book = this.#book(source);
    const view = this.#viewAt(book, place, left);
    let [shown, latest] = ['', 0];
    const refresh = async () => {
      const turn = ++latest;
      let content;
      try {
        const found = await book.read(view.path);
        if (turn < latest || shown === JSON.stringify(found) || (shown && view.isStill)) return;
        shown = JSON.stringify(found);
        content = await view.draw(found);
      } catch (error) {
        shown = '';
        const reason = sentence(/** @type {Error} */ (error).message);
        content = [bar(wayBack(book)), html('p', { class: 'notice' }, reason)];
      }
      if (!left.aborted) this.#put(content);
    };
    this.#refresh = refresh;
    await refresh();
    this.node.scrollTop = 0;
  }

  /** Replaces the page's content, and keeps the focus where it was. @param {Child[]} content */
  #put(content) {
    /** @param {Element | null} element */
    const keyOf = (element) => element?.id || element?.getAttribute('href');
    const focused = this.node.contains(document.activeElement) && keyOf(document.activeElement);
    fill(this.node, content);
    this.node.removeAttribute('aria-busy');
    const same = [...this.node.querySelectorAll('a, button')].find(
      (each) => focused && keyOf(each) === focused,
    );
    if (same instanceof HTMLElement) same.focus({ preventScroll: true });
  }

  #sources() {
    return this.#hello.hasSimulator ? ['own', 'simulator'] : ['own'];
  }

  /** @param {string} source */
  #book(source) {
    const hasHandheld = source === 'own' && this.#table.state.link !== 'none';
    return new Book(source, this.#hello.isHost, hasHandheld, () => this.follow());
  }

  /** The record of what is being played, unless only the other has matches. */
  async #usualSource() {
    const { source } = this.#table.state;
    if (source === 'handheld' || !this.#hello.hasSimulator) return 'own';
    const [played, other] = source === 'simulator' ? [source, 'own'] : ['own', 'simulator'];
    /** @param {string} source */
    const isUsed = (source) =>
      this.#book(source)
        .read(`season/${CURRENT}`)
        .then(
          ({ matches, currentSeason }) => matches.length > 0 || currentSeason > 1,
          () => true,
        );
    return (await isUsed(played)) || !(await isUsed(other)) ? played : other;
  }

  /** @param {Book} book @param {string[]} place @param {AbortSignal} left @returns {View} */
  #viewAt(book, place, left) {
    const [first, second, third] = place;
    const page = `?page=${place.includes('page') ? numberIn(place[place.length - 1]) : 1}`;
    if (first === 'people') return { path: first, draw: (found) => peopleView(book, found) };
    if (first === 'corrections')
      return { path: first, draw: (found) => correctionsView(book, found) };
    if (first === 'person')
      return {
        path: `person/${numberIn(second)}${page}`,
        draw: (found) => personView(book, found),
      };
    if (numberIn(second)) {
      const round = numberIn(third);
      return {
        path: `match/${second}`,
        draw: (match) => roundView(book, match, round, left),
        isStill: round > 0,
      };
    }
    /** @type {Record<string, string>} */
    const names = { own: t('Our record'), simulator: t('Simulator') };
    const sources = () =>
      this.#hello.hasSimulator &&
      choices(
        this.#sources().map((each) =>
          this.#book(each).link(names[each], [], {
            'aria-current': each === book.source && 'page',
          }),
        ),
      );
    return {
      path: `season/${numberIn(first)}${page}`,
      draw: (found) => seasonView(book, found, sources()),
    };
  }
}
