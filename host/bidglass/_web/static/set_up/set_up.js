// "New game": one screen for who plays, on which board, and by which rules.

import { PlayableBoard } from '../board/playable.js';
import { chooseSides } from '../board/side_picker.js';
import { attempt, question, tell } from '../controls.js';
import { classes, html, patch } from '../dom.js';
import { intend } from '../line.js';
import { seatNotice } from '../phones/notices.js';
import { action } from '../table/actions.js';
import { stock, t } from '../texts.js';
import { invitees, MOST_PLAYERS, takeTypedName } from './people.js';
import { choiceField, drawsField, rulesForm, switches } from './rules.js';
import { chooseStoredBoard } from './stored_boards.js';

/** @import { Child } from '../dom.js' */
/** @import { Robot } from '../types.js' */
/** @import { Options } from './rules.js' */
/** @import { Form, Laid } from './types.js' */

/** @param {string} title @param {(Child | Child[])[]} children */
const section = (title, ...children) =>
  html('section', { class: 'stack' }, html('h2', {}, title), ...children);

export class SetUp {
  #board = new PlayableBoard();
  #caption = html('figcaption');
  #fields = html('div', { class: 'fields' });
  #foot = html('div', { class: 'foot' });
  #stage = html('figure', { class: 'stage', hidden: true }, this.#board.node, this.#caption);
  node = html('main', { class: 'set-up' }, this.#stage, this.#fields, this.#foot);
  /** It is kept until its match starts. @type {Form | null} */
  #form = null;
  /** @type {Laid | null} */
  #laid = null;
  /** @type {string[]} */
  #regulars = [];
  /** For each name on a phone, whether that has put it on the form. The host may take it off again. */
  #greeted = new Map();
  #isLoading = false;
  #isStarting = false;
  #hello;
  #table;

  /** @param {import('../types.js').Hello} hello @param {import('../table/table.js').Table} table */
  constructor(hello, table) {
    this.#hello = hello;
    this.#table = table;
    table.addEventListener('news', () => {
      if (this.node.isConnected) this.#form ? this.#draw() : this.show();
    });
  }

  async show() {
    this.#draw();
    if (this.#isLoading) return;
    this.#isLoading = true;
    await attempt(async () => {
      const { form, regulars } = await intend('offers');
      this.#regulars = regulars;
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
    /** @param {string} name */
    const isMeant = (name) => name.toLowerCase() === typed.toLowerCase();
    const isNew = !typed || !people.some(isMeant);
    if (!isNew) tell(t('{name} plays already.', { name: typed }));
    const name = this.#regulars.includes(typed) ? typed : (this.#regulars.find(isMeant) ?? typed);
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
        onclick: () => this.#change({ people: people.filter((_, at) => at !== index) }),
      };
      return html('button', attributes, `${name || t('Guest')} ✕`);
    });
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
  #drawBoard({ isQuick, board: { kind, sides, name } }, laid) {
    /** @param {number} robot @param {number} cell */
    const place = async (robot, cell) => {
      if (!laid.openCells.includes(cell) || laid.robots.some((each) => each.cell === cell))
        return false;
      laid.robots = laid.robots.map((each) => (each.robot === robot ? { robot, cell } : each));
      this.#draw();
      return true;
    };
    this.#stage.hidden = isQuick && kind !== 'printed';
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

  /** Whoever takes a seat on their phone plays, if there is room, until they give it up. @param {Form} form */
  #greetPhones(form) {
    const { phones } = this.#table.phones;
    for (const [name, wasAdded] of this.#greeted) {
      if (phones.some((phone) => phone.name === name)) continue;
      this.#greeted.delete(name);
      if (wasAdded) form.people = form.people.filter((each) => each !== name);
    }
    for (const { name, isAway, isAsking } of phones) {
      if (!name || isAway || isAsking || this.#greeted.has(name)) continue;
      const isAdded = !form.people.includes(name) && this.#room(form) > 0;
      this.#greeted.set(name, isAdded);
      if (isAdded) form.people = [...form.people, name];
    }
  }

  #draw() {
    const [form, laid] = [this.#form, this.#laid];
    if (!(form && laid)) return;
    /** @type {Options} */
    const games = [
      [false, t('Refereed')],
      [true, t('Quick')],
    ];
    const purpose = form.isQuick
      ? t('Bidglass keeps the glass, the bids and the scores. You judge the routes.')
      : t('Bidglass knows the board, checks each route and finds the best.');
    this.#greetPhones(form);
    this.#drawBoard(form, laid);
    this.node.className = classes('set-up', this.#stage.hidden && 'bare');
    patch(
      this.#fields,
      html(
        'div',
        { class: 'setting' },
        html('h1', {}, t('New game')),
        switches(t('New game'), games, form.isQuick, (isQuick) => this.#change({ isQuick })),
      ),
      html('small', {}, purpose),
      html('div', { class: 'notice' }, seatNotice(this.#table, true)),
      this.#people(form),
      this.#boards(form),
      this.#rules(form),
    );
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

  async #start() {
    const typed = takeTypedName();
    if (!this.#form || (typed && !this.#add(typed))) return;
    if (!this.#form.people.length) return tell(t('Add a player first.'));
    if (this.#room(this.#form) < 0)
      return tell(t('Eight can play, with the computer. Remove one.'));
    const { laptopGame, source, controls } = this.#table.state;
    const isUnderWay =
      laptopGame === 'open' && (source !== 'laptop' || (controls?.hasBegun && !controls.isDecided));
    const text = t('The last match is not over. It keeps its points, and cannot be played on.');
    if (isUnderWay && (await question(t('New game'), text, [t('Start')])) === null) return;
    await intend('start', { ...this.#form, robots: this.#laid?.robots });
    this.#form = null;
    this.#greeted.clear();
    location.hash = '#table';
  }
}
