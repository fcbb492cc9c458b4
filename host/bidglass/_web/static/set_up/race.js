// The race's part of "New game": who drives, on which track, and by which rules.

import { attempt, once, tell, thumbnail } from '../controls.js';
import { fill, html, patch } from '../dom.js';
import { choiceField, counts, section, switches } from '../fields.js';
import { intend } from '../line.js';
import { action } from '../table/actions.js';
import { stock, t, tn } from '../texts.js';
import { TrackView } from '../track.js';
import { Greeter, invitees, spelling, takeTypedName } from './people.js';
import { driverRows, EASY, GENTLE, MOST_CARS, withDriver } from './race_drivers.js';
import { optionsForm } from './race_options.js';

/** @import { Rules, Space } from '../types.js' */
/** @import { Options } from '../fields.js' */
/** @import { Catalogue, RaceForm, TrackChoice } from './types.js' */

export class RaceSetUp {
  #track = new TrackView();
  #caption = html('figcaption');
  stage = html('figure', { class: 'stage' }, this.#track.node, this.#caption);
  /** The tracks' pictures are drawn once, and so stand apart from what is patched. */
  #shelf = html('ul', { class: 'parts' });
  #shelved = '';
  nodes = [html('div'), this.#shelf, html('div')];
  /** The form is kept until its race starts. @type {RaceForm | null} */
  form = null;
  /** @type {{rows: string[], lanes: number[]}} */
  #laid = { rows: [], lanes: [] };
  /** @type {Catalogue} */
  #catalogue = { tracks: [], cars: [] };
  /** The kind of track that is being chosen. The track itself changes only with the first choice. */
  #kind = '';
  /** @type {string[]} */
  #regulars = [];
  #greeter = new Greeter();
  #presets;
  #redraw;

  /** @param {Record<string, Rules>} presets @param {() => void} redraw */
  constructor(presets, redraw) {
    this.#presets = presets;
    this.#redraw = redraw;
  }

  /** @param {RaceForm} form the last one @param {string[]} regulars */
  async load(form, regulars) {
    await this.#loadCatalogue();
    this.#regulars = regulars;
    if (!this.form) await this.#lay(form);
  }

  async #loadCatalogue() {
    const catalogue = await intend('race-catalogue');
    if (JSON.stringify(catalogue) !== JSON.stringify(this.#catalogue)) this.#shelved = '';
    this.#catalogue = catalogue;
  }

  /** After the lessons: one person and a gentle bot. */
  setForABeginner() {
    if (!this.form) return;
    const people = this.form.drivers.filter(({ level }) => level === null).slice(0, MOST_CARS - 1);
    const own = people.length ? people : withDriver([], this.#laid.lanes, '', null);
    const drivers = withDriver(own, this.#laid.lanes, '', GENTLE);
    this.#change({ drivers, options: { ...this.form.options, ...this.#presets.beginner } });
  }

  /** @param {Partial<RaceForm>} changes */
  async #lay(changes) {
    const form = /** @type {RaceForm} */ ({ ...this.form, ...changes });
    const { choice, rows, lanes } = await intend('lay-track', form);
    /** @param {number} lane @param {number} index */
    const open = (lane, index) => (lanes.includes(lane) ? lane : lanes[index % lanes.length]);
    const drivers = (this.form ?? form).drivers.map((each, at) => ({
      ...each,
      lane: open(each.lane, at),
    }));
    [this.#laid, this.#kind] = [{ rows, lanes }, choice.kind];
    this.#change({ ...changes, drivers, track: choice });
  }

  /** @param {Partial<RaceForm>} changes */
  #change(changes) {
    this.form = /** @type {RaceForm} */ ({ ...this.form, ...changes });
    this.#redraw();
  }

  get #people() {
    return (this.form?.drivers ?? []).filter(({ level }) => level === null).map(({ name }) => name);
  }

  /** Adds a driver, and returns whether they are in the race now. @param {string} name @param {number | null} level */
  #seat(name, level = null) {
    const isThere = !!name && !!spelling(name, this.#people);
    if (!this.form || isThere || this.#people.length >= MOST_CARS) return false;
    this.form.drivers = withDriver(this.form.drivers, this.#laid.lanes, name, level);
    return true;
  }

  /** @param {string} typed */
  #add(typed) {
    const isIn = this.#seat(spelling(typed, this.#regulars) ?? typed);
    if (!isIn) tell(t('{name} plays already.', { name: typed }));
    this.#redraw();
    return isIn;
  }

  /** @param {RaceForm} form */
  #drivers({ drivers, options }) {
    const offered = { ...this.#catalogue, ...this.#laid, hasAbilities: !!options.abilities };
    const others = this.#regulars.filter((name) => !this.#people.includes(name));
    const addBot = () => this.#seat('', options.preview ? GENTLE : EASY) && this.#redraw();
    return section(
      t('Who drives?'),
      invitees(others, (name) => this.#add(name), this.#redraw, {
        isFull: this.#people.length >= MOST_CARS,
      }),
      driverRows(drivers, offered, (changed) => this.#change({ drivers: changed })),
      html(
        'div',
        { class: 'row' },
        action('add-bot', `+ ${t('Bot')}`, addBot, false, drivers.length >= MOST_CARS),
      ),
    );
  }

  /** As on the handheld, the beginner's preset makes the bots gentle, and the standard one makes those easy. @param {RaceForm['options']} options @param {string} [preset] */
  #setRules(options, preset) {
    const drivers = (this.form?.drivers ?? []).map((each) => {
      if (preset === 'beginner' && each.level !== null) return { ...each, level: GENTLE };
      return preset === 'standard' && each.level === GENTLE ? { ...each, level: EASY } : each;
    });
    this.#change({ options, drivers });
  }

  /** @param {TrackChoice} track */
  #choose(track) {
    return attempt(() => this.#lay({ track }));
  }

  /** @param {RaceForm} form */
  #tracks({ options }) {
    /** @type {Options} */
    const kinds = [
      ['random', t('Random')],
      ['sections', t('Sections')],
      ['stored', t('Stored')],
    ];
    /** @param {string} kind */
    const browse = async (kind) => {
      this.#kind = kind;
      if (kind === 'random') return this.#choose({ kind });
      await attempt(() => this.#loadCatalogue()); // Another window may have saved a track.
      this.#redraw();
    };
    /** @param {number} rows */
    const lengthen = (rows) => attempt(() => this.#lay({ options: { ...options, rows } }));
    const isBare = !this.#catalogue.tracks.some(({ kind }) => kind === this.#kind);
    return section(
      t('Track'),
      switches(t('Track'), kinds, this.#kind, browse),
      this.#kind === 'random' &&
        choiceField('rows', t('Rows'), counts([20, 30, 40, 60, 80, 100]), options.rows, lengthen),
      this.#kind === 'sections' &&
        html('small', {}, t('Tap them in order, from the start to the finish.')),
      this.#kind === 'stored' && isBare && t('There are none yet. Draw one in the workshop.'),
    );
  }

  /** The chosen sections stand below the pictures, so that the pictures stay where they are. @param {TrackChoice} track */
  #sections({ names = [] }) {
    const laid = names.map((name, index) => {
      const rest = names.filter((_, at) => at !== index);
      const onclick = async () => {
        await this.#choose(rest.length ? { kind: 'sections', names: rest } : { kind: 'random' });
        this.#kind = 'sections';
        this.#redraw();
      };
      const label = t('Remove {name}', { name: stock(name) });
      return html(
        'button',
        { type: 'button', 'aria-label': label, onclick: once(onclick) },
        `${stock(name)} ✕`,
      );
    });
    return html('section', { class: 'row chosen laid' }, laid);
  }

  #stockShelf() {
    const subject = `${this.#kind} ${document.documentElement.lang}`;
    if (subject === this.#shelved) return;
    this.#shelved = subject;
    const tracks = this.#catalogue.tracks.filter(({ kind }) => kind === this.#kind);
    const cards = tracks.map(({ kind, name, rows }) => {
      const onclick = () =>
        this.#choose({ kind, name, names: [...(this.form?.track.names ?? []), name] });
      const picture = thumbnail(() => {
        const view = new TrackView(kind === 'sections');
        view.show(rows, []);
        return view.node;
      });
      return html('li', {}, html('button', { type: 'button', onclick }, picture, stock(name)));
    });
    fill(this.#shelf, cards);
  }

  /** @param {import('../types.js').Phone[]} phones */
  draw(phones) {
    const { form } = this;
    if (!form) return;
    /** @param {string} name */
    const remove = (name) => {
      form.drivers = form.drivers.filter((each) => each.name !== name);
    };
    this.#greeter.greet(phones, (name) => this.#seat(name), remove);
    const cars = form.drivers.map(({ lane }, index) => ({
      index,
      at: /** @type {Space} */ ([lane, 0]),
    }));
    this.#track.show(this.#laid.rows, cars);
    const another = () => this.#choose({ kind: 'random' });
    patch(
      this.#caption,
      html(
        'b',
        {},
        form.track.name
          ? stock(form.track.name)
          : tn('{n} row', '{n} rows', this.#laid.rows.length),
      ),
      form.track.kind === 'random' && action('another-track', t('Another track'), another),
    );
    patch(this.nodes[0], this.#drivers(form), this.#tracks(form));
    this.#stockShelf();
    patch(
      this.nodes[2],
      this.#sections(form.track),
      section(
        t('Rules'),
        optionsForm(form.options, this.#presets, (options, preset) =>
          this.#setRules(options, preset),
        ),
      ),
    );
  }

  /** Whether the race can start. If not, this tells the host why. */
  isComplete() {
    const typed = takeTypedName();
    if (typed && !this.#add(typed)) return false;
    if (!this.#people.length) tell(t('Add a player first.'));
    return this.#people.length > 0;
  }

  async start() {
    await intend('start-race', this.form ?? {});
    this.form = null;
    this.#greeter.forget();
  }
}
