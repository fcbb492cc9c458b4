// The Practice tab: which of its screens shows, and what follows each puzzle.

import { BoardView } from '../board/board.js';
import { attempt } from '../controls.js';
import { fill, html } from '../dom.js';
import { targetCard } from '../pieces.js';
import { StoppedError, server } from '../refusals.js';
import { Stepper } from '../stepper.js';
import { action } from '../table/actions.js';
import { stock, t } from '../texts.js';
import { Attempt, blockMarks, desk } from './attempt.js';
import { addressOf, home, sharing } from './home.js';
import { ask, choosePerson, chosenPerson, kept, localDay } from './requests.js';
import { dayText, ideas, sign } from './words.js';

/** @import { Child } from '../dom.js' */
/** @import { Setting } from './attempt.js' */
/** @import { Mark, Overview } from './types.js' */

/** @param {string} title @param {string} note @param {string} back */
const heading = (title, note = '', back = addressOf()) =>
  html(
    'div',
    { class: 'title' },
    html('a', { href: back, id: 'back', 'aria-label': t('Back') }, '←'),
    html('h1', {}, title, note && html('small', {}, ` ${note}`)),
  );

/** @param {Child[]} buttons */
const steps = (...buttons) => html('div', { class: 'steps' }, buttons);

/** @param {string} id @param {string} text @param {string} href */
const leadTo = (id, text, href) => action(id, text, () => location.assign(href), true);

export class Practice {
  node = html('main', { class: 'practice' });
  #stay = new AbortController();
  /** @type {string[]} */
  #place = [];
  #table;

  /** @param {import('../table/table.js').Table} table */
  constructor(table) {
    this.#table = table;
    // What could not be loaded is tried again, once the line is back.
    const retry = () => this.node.isConnected && !this.node.firstChild && this.show(this.#place);
    table.addEventListener('news', retry);
    server.addEventListener('back', retry);
  }

  leave() {
    this.#stay.abort();
  }

  /** @param {string[]} place */
  async show(place) {
    this.leave();
    [this.#stay, this.#place] = [new AbortController(), place];
    const [left, name] = [this.#stay.signal, this.#table.phone?.name];
    if (place.length) document.querySelector('.toast.bad')?.remove(); // it was about another screen
    if (name && chosenPerson() === null) choosePerson(name);
    await attempt(async () => {
      try {
        const screen = await this.#screen(place.map(decodeURIComponent), left);
        if (!left.aborted) fill(this.node, screen);
      } catch (error) {
        if (left.aborted) return;
        fill(this.node);
        if (place.length && !(error instanceof StoppedError)) location.replace(addressOf());
        throw error;
      }
    });
  }

  #again = () => this.show(this.#place);

  /** @param {string[]} place @param {AbortSignal} left @returns {Promise<Element>} */
  async #screen([kind, name, more], left) {
    if (kind === 'daily') return this.#daily(name || localDay(), left);
    if (kind === 'pack') return more ? this.#ofAPack(name, Number(more), left) : this.#pack(name);
    if (kind === 'lesson') return more ? this.#lesson(name, left) : this.#example(name, left);
    if (kind === 'level') return this.#training('level', t('Training'), name, left);
    if (kind === 'technique')
      return this.#training(`technique/${name}`, ideas()[name]?.[0], '', left);
    return home(await ask('overview'), this.#again);
  }

  /** Opens a puzzle, and goes on with a try that was begun in this browser. @param {string} key @param {Setting} setting @param {AbortSignal} left */
  async #attempt(key, setting, left) {
    const saved = setting.shelf.load();
    const begun =
      saved?.key === key
        ? saved
        : { version: /** @type {const} */ (1), key, moves: [], hints: [], ms: 0 };
    const opened = await ask('open', { puzzle: key, moves: begun.moves }).catch((error) => {
      if (!(error instanceof StoppedError)) setting.shelf.drop(); // a later release may draw another
      throw error;
    });
    if (left.aborted) throw new DOMException('', 'AbortError');
    return new Attempt(opened, begun, setting, left).node;
  }

  /** @param {string} day @param {AbortSignal} left */
  #daily(day, left) {
    if (!(day <= localDay())) throw new Error(t('That day’s puzzle is still to come.'));
    const sequel = async () => [
      steps(
        action('again', t('Try again'), this.#again),
        leadTo('next', t('More practice'), addressOf()),
      ),
      sharing(day, await ask('overview')),
    ];
    const shelf = kept(`daily/${day}`);
    return this.#attempt(`daily/${day}`, { shelf, heading: [heading(dayText(day))], sequel }, left);
  }

  /** @param {string} idea @param {AbortSignal} left */
  async #example(idea, left) {
    const [example, view] = [await ask('example', { idea }), new BoardView()];
    const [title, text] = ideas()[idea];
    view.overlay.append(...blockMarks(example.blocks));
    /** @param {number} step */
    const draw = (step) => view.show(example, example.route.slice(0, step));
    const stepper = new Stepper(() => example.route.length, draw, left);
    stepper.play();
    return desk(
      example,
      view.node,
      heading(title),
      html('p', { class: 'lesson' }, text),
      html('div', { class: 'aim' }, targetCard(example.target), stepper.node),
      html(
        'div',
        { class: 'actions' },
        steps(leadTo('try', t('Now you'), addressOf('lesson', idea, 'try'))),
      ),
    );
  }

  /** @param {string} idea @param {AbortSignal} left */
  async #lesson(idea, left) {
    const [course, shelf] = [`lesson/${idea}`, kept(`lesson/${idea}`)];
    /** @param {Overview} overview */
    const solvedIn = ({ lessons }) => lessons.find((each) => each.idea === idea)?.solved ?? 0;
    /** @type {Overview} */
    const before = await ask('overview');
    const [number, count] = [solvedIn(before) + 1, before.lessonLength];
    const sequel = async () => {
      const isDone = solvedIn(await ask('overview')) >= count;
      const following = before.lessons[before.lessons.findIndex((each) => each.idea === idea) + 1];
      const onward = following
        ? leadTo('onward', t('Next lesson'), addressOf('lesson', following.idea))
        : leadTo('onward', t('Training'), addressOf('level'));
      return [steps(action('next', t('Next puzzle'), this.#again, !isDone), isDone && onward)];
    };
    const key = shelf.load()?.key ?? (await ask('draw', { course })).key;
    const title = heading(
      ideas()[idea][0],
      number > count ? '✓' : `${number}/${count}`,
      addressOf('lesson', idea),
    );
    return this.#attempt(key, { shelf, heading: [title], sequel }, left);
  }

  /** A `wanted` level is only where the training starts. @param {string} course @param {string} title @param {string | undefined} wanted @param {AbortSignal} left */
  async #training(course, title, wanted, left) {
    const [shelf, level] = [kept(course), Number(wanted) || null];
    const key = (!level && shelf.load()?.key) || (await ask('draw', { course, level })).key;
    if (level) {
      this.#place = ['level'];
      history.replaceState(null, '', addressOf('level'));
    }
    const note = t('Level {level}', { level: key.split('/').reverse()[1] });
    const sequel = async () => [steps(action('next', t('Next puzzle'), this.#again, true))];
    return this.#attempt(key, { shelf, heading: [heading(title, note)], sequel }, left);
  }

  /** @param {string} name */
  async #pack(name) {
    /** @type {{puzzles: {mark: Mark | null}[]}} */
    const { puzzles } = await ask('pack', { name });
    const links = puzzles.map(({ mark }, index) =>
      html(
        'a',
        { href: addressOf('pack', name, index + 1), 'data-mark': mark },
        `${index + 1} ${sign(mark)}`,
      ),
    );
    return html(
      'div',
      { class: 'menu-of-practice' },
      heading(stock(name)),
      html('div', { class: 'pack' }, links),
    );
  }

  /** @param {string} name @param {number} number @param {AbortSignal} left */
  async #ofAPack(name, number, left) {
    const [{ puzzles }, back] = [await ask('pack', { name }), addressOf('pack', name)];
    if (!puzzles[number - 1]) return this.#pack(name);
    const next = puzzles[number]
      ? leadTo('next', t('Next puzzle'), addressOf('pack', name, number + 1))
      : leadTo('next', t('Back'), back);
    const sequel = async () => [steps(action('again', t('Try again'), this.#again), next)];
    const [{ key }, title] = [
      puzzles[number - 1],
      heading(stock(name), `${number}/${puzzles.length}`, back),
    ];
    return this.#attempt(key, { shelf: kept(key), heading: [title], sequel }, left);
  }
}
