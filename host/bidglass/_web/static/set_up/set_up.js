// "New game": one screen for who plays, on which board, and by which rules.

import { PlayableBoard } from '../board/playable.js';
import { chooseSides } from '../board/side_picker.js';
import { attempt, once, question, tell } from '../controls.js';
import { classes, html, patch } from '../dom.js';
import { intend } from '../line.js';
import { seatNotice } from '../phones/notices.js';
import { action } from '../table/actions.js';
import { stock, t } from '../texts.js';
import { Greeter, invitees, MOST_PLAYERS, spelling, takeTypedName } from './people.js';
import { RaceSetUp } from './race.js';
import {
  choiceField,
  drawsField,
  handicapField,
  handicapsForm,
  rulesForm,
  section,
  switches,
} from './rules.js';
import { chooseStoredBoard } from './stored_boards.js';

/** @import { Robot } from '../types.js' */
/** @import { Options } from './rules.js' */
/** @import { Form, Laid } from './types.js' */

/** @param {Form} form @param {number} index */
const without = ({ people, handicaps = [] }, index) => ({
  people: people.filter((_, at) => at !== index),
  handicaps: handicaps.filter((_, at) => at !== index),
});

export class SetUp {
  #board = new PlayableBoard();
  #caption = html('figcaption');
  #race = new RaceSetUp(() => this.#draw());
  #heading = html('div', { class: 'stack' });
  #ofAMatch = html('div');
  #fields = html('div', { class: 'fields' }, this.#heading);
  #foot = html('div', { class: 'foot' });
  #stage = html('figure', { class: 'stage', hidden: true }, this.#board.node, this.#caption);
  node = html('main', { class: 'set-up' }, this.#fields, this.#foot);
  /** It is kept until its match starts. @type {Form | null} */
  #form = null;
  /** @type {Laid | null} */
  #laid = null;
  /** @type {string[]} */
  #regulars = [];
  #greeter = new Greeter();
  /** Null until the last game is known. @type {boolean | null} */
  #isRace = null;
  #isLoading = false;
  #isStarting = false;
  #hello;
  #table;

  /** @param {import('../types.js').Hello} hello @param {import('../table/table.js').Table} table */
  constructor(hello, table) {
    this.#hello = hello;
    this.#table = table;
    table.addEventListener('news', () => {
      if (this.node.isConnected) this.#form && this.#race.form ? this.#draw() : this.show();
    });
  }

  /** @param {string[]} place */
  async show([place] = []) {
    this.#draw();
    if (this.#isLoading) return;
    this.#isLoading = true;
    await attempt(async () => {
      const { form, race, isRace, regulars } = await intend('offers');
      this.#regulars = regulars;
      this.#isRace = place === 'beginner' || (this.#isRace ?? isRace);
      await this.#race.load(race, regulars);
      if (place === 'beginner') {
        this.#race.setForABeginner();
        history.replaceState(null, '', '#new');
      }
      if (this.#form) this.#draw();
      else await this.#lay(form);
    });
    this.#isLoading = false;
  }

  leave() {}

  /** With no `robots`, they stand as they are stored, or at random. @param {Partial<Form>} changes @param {Robot[]} [robots] */
  async #lay(changes, robots) {
    this.#laid = await intend('lay-out', { ...this.#form, ...changes, robots });
    this.#change({ ...changes, board: this.#laid?.choice });
  }

  /** @param {Partial<Form>} changes */
  #change(changes) {
    this.#form = /** @type {Form} */ ({ ...this.#form, ...changes });
    this.#draw();
  }

  /** @param {Form} form */
  #room({ people, computer, isQuick }) {
    return MOST_PLAYERS - people.length - (computer === null || isQuick ? 0 : 1);
  }

  /** Returns whether they are in. @param {string} typed */
  #add(typed) {
    const people = this.#form?.people ?? [];
    const isNew = !typed || !spelling(typed, people);
    if (!isNew) tell(t('{name} plays already.', { name: typed }));
    const name = spelling(typed, this.#regulars) ?? typed;
    this.#change({ people: isNew ? [...people, name] : people });
    return isNew;
  }

  /** @param {Form} form */
  #people(form) {
    const { people, computer, isQuick } = form;
    const seated = people.map((name, index) => {
      const attributes = {
        type: 'button',
        'aria-label': t('Remove {name}', { name: name || t('Guest') }),
        onclick: once(() => this.#change(without(form, index))),
      };
      return html(
        'button',
        attributes,
        `${name || t('Guest')}${form.handicaps?.[index] ? ` −${form.handicaps[index]}` : ''} ✕`,
      );
    });
    const moves = people.map((_, index) => form.handicaps?.[index] ?? 0);
    const handicaps = people.map((name, index) =>
      handicapField(`handicap-${index}`, name || t('Guest'), moves[index], (chosen) =>
        this.#change({ handicaps: moves.map((each, at) => (at === index ? chosen : each)) }),
      ),
    );
    const others = this.#regulars.filter((name) => !people.includes(name));
    /** @type {Options} */
    const levels = [
      [-1, t('does not play')],
      [0, t('easy')],
      [1, t('medium')],
      [2, t('hard')],
    ];
    /** @param {number} level */
    const choose = (level) => this.#change({ computer: level < 0 ? null : level });
    // Those who are in come last, so that the buttons which add them stay where they are.
    return section(
      t('Who plays?'),
      invitees(
        others,
        (name) => this.#add(name),
        () => this.#draw(),
        { isFull: this.#room(form) <= 0 },
      ),
      html('div', { class: 'row chosen' }, seated),
      !isQuick && choiceField('computer', t('The computer'), levels, computer ?? -1, choose),
      people.length > 0 && handicapsForm(handicaps),
    );
  }

  /** @param {string} kind */
  async #chooseBoard(kind) {
    if (kind === 'random') return this.#lay({ board: { kind } });
    const name = kind === 'stored' && (await chooseStoredBoard());
    const sides = kind === 'printed' && (await chooseSides(this.#form?.board.sides))?.sides;
    if (name) await this.#lay({ board: { kind, name } });
    if (sides) await this.#lay({ board: { kind, sides } }, this.#laid?.robots);
  }

  /** @param {Form} form */
  #boards({ isQuick, board, draws }) {
    /** @type {Options} */
    const kinds = [
      ['random', isQuick ? t('None') : t('Random')],
      ['printed', t('Printed')],
    ];
    if (!isQuick) kinds.push(['stored', t('Stored')]);
    const kind = isQuick && board.kind === 'stored' ? 'random' : board.kind;
    return section(
      t('Board'),
      switches(t('Board'), kinds, kind, (chosen) => attempt(() => this.#chooseBoard(chosen))),
      isQuick && drawsField(draws, (chosen) => this.#change({ draws: chosen })),
    );
  }

  /** @param {Form} form */
  #rules(form) {
    /** @param {Form['rules']} rules */
    const change = (rules) => {
      const isLaidAnew = ['silver', 'barriers'].some((key) => rules[key] !== form.rules[key]);
      this.#change({ rules });
      if (isLaidAnew) attempt(() => this.#lay({}, this.#laid?.robots));
    };
    return section(t('Rules'), rulesForm(form.rules, this.#hello.presets, form, change));
  }

  /** @param {Form} form @param {Laid} laid */
  #drawBoard({ board: { sides, name } }, laid) {
    /** @param {number} robot @param {number} cell */
    const place = async (robot, cell) => {
      if (!laid.openCells.includes(cell) || laid.robots.some((each) => each.cell === cell))
        return false;
      laid.robots = laid.robots.map((each) => (each.robot === robot ? { robot, cell } : each));
      this.#draw();
      return true;
    };
    this.#board.show({ ...laid, target: null }, []);
    this.#board.offer({ place });
    patch(
      this.#caption,
      html(
        'span',
        {},
        html('b', {}, sides?.join(' ') ?? stock(name ?? '')),
        ' ',
        t('Drag the robots into place.'),
      ),
      action('scatter', t('Scatter'), () => attempt(() => this.#lay({}, []))),
    );
  }

  /** @param {Form} form @param {Laid} laid */
  #drawMatch(form, laid) {
    /** @param {string} name */
    const add = (name) =>
      !form.people.includes(name) && this.#room(form) > 0 && !!form.people.push(name);
    /** @param {string} name */
    const remove = (name) => {
      Object.assign(form, without(form, form.people.indexOf(name)));
    };
    this.#greeter.greet(this.#table.phones.phones, add, remove);
    this.#drawBoard(form, laid);
    patch(this.#ofAMatch, this.#people(form), this.#boards(form), this.#rules(form));
  }

  /** @param {string} game */
  #drawHeading(game) {
    /** @type {Options} */
    const games = [
      ['refereed', t('Refereed')],
      ['quick', t('Quick')],
      ['race', t('Race')],
    ];
    const purpose = {
      refereed: t('Bidglass knows the board, checks each route and finds the best.'),
      quick: t('Bidglass keeps the glass, the bids and the scores. You judge the routes.'),
      race: t('Program a car on a sliding puzzle: all at once on phones, or in turns here.'),
    }[game];
    /** @param {string} chosen */
    const choose = (chosen) => {
      this.#isRace = chosen === 'race';
      this.#change(this.#isRace ? {} : { isQuick: chosen === 'quick' });
    };
    const learn = html('a', { id: 'learn', href: '#learn' }, t('Learn to drive'));
    patch(
      this.#heading,
      html(
        'div',
        { class: 'setting heading' },
        html('h1', {}, t('New game')),
        switches(t('New game'), games, game, choose),
      ),
      html('small', {}, purpose, ' ', game === 'race' && learn),
      html('div', { class: 'notice' }, seatNotice(this.#table, true)),
    );
  }

  #draw() {
    const [form, laid, isRace] = [this.#form, this.#laid, this.#isRace];
    if (!(form && laid)) return;
    const [stage, parts] = isRace
      ? [this.#race.stage, this.#race.nodes]
      : [this.#stage, [this.#ofAMatch]];
    if (!stage.parentNode) {
      this.node.querySelector('figure')?.remove();
      this.node.prepend(stage);
      for (const other of [this.#ofAMatch, ...this.#race.nodes]) other.remove();
      this.#fields.append(...parts);
    }
    stage.hidden = !isRace && form.isQuick && form.board.kind !== 'printed';
    this.node.className = classes('set-up', stage.hidden && 'bare');
    this.#drawHeading(isRace ? 'race' : form.isQuick ? 'quick' : 'refereed');
    if (isRace) this.#race.draw(this.#table.phones.phones);
    else this.#drawMatch(form, laid);
    patch(
      this.#foot,
      action('start', t('Start'), () => this.#startOnce(), true),
    );
  }

  async #startOnce() {
    if (this.#isStarting) return;
    this.#isStarting = true;
    await attempt(() => this.#start());
    this.#isStarting = false;
  }

  /** Whether the match can start. If not, it says why. */
  #isComplete() {
    const typed = takeTypedName();
    if (!this.#form || (typed && !this.#add(typed))) return false;
    const [isEmpty, isFull] = [!this.#form.people.length, this.#room(this.#form) < 0];
    if (isEmpty) tell(t('Add a player first.'));
    if (isFull) tell(t('Eight can play, with the computer. Remove one.'));
    return !(isEmpty || isFull);
  }

  /** Whether the game that is on may give way. */
  async #mayReplace() {
    const { laptopGame, source, controls, scene } = this.#table.state;
    const hasBegun = scene?.kind === 'race' || (controls?.hasBegun && !controls.isDecided);
    const text = t('The last game is not over. It keeps its points, and cannot be played on.');
    const isUnderWay = laptopGame === 'open' && (source !== 'laptop' || hasBegun);
    return !isUnderWay || (await question(t('New game'), text, [t('Start')])) !== null;
  }

  async #start() {
    const isComplete = this.#isRace ? this.#race.isComplete() : this.#isComplete();
    if (!(isComplete && (await this.#mayReplace()))) return;
    if (this.#isRace) await this.#race.start();
    else {
      await intend('start', { ...this.#form, robots: this.#laid?.robots });
      this.#form = null;
      this.#greeter.forget();
    }
    location.hash = '#table';
  }
}
