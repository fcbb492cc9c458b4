// "New game": one screen, for a match or for a race.

import { attempt, question } from '../controls.js';
import { classes, html, patch } from '../dom.js';
import { switches } from '../fields.js';
import { intend } from '../line.js';
import { seatNotice } from '../phones/notices.js';
import { reader } from '../refusals.js';
import { action } from '../table/actions.js';
import { t } from '../texts.js';
import { MatchSetUp } from './match.js';
import { RaceSetUp } from './race.js';

/** @import { Options } from '../fields.js' */

export class SetUp {
  #heading = html('div', { class: 'stack' });
  #fields = html('div', { class: 'fields' }, this.#heading);
  #foot = html('div', { class: 'foot' });
  node = html('main', { class: 'set-up' }, this.#fields, this.#foot);
  /** Null until the last game is known. @type {boolean | null} */
  #isRace = null;
  #isLoading = false;
  #isStarting = false;
  #match;
  #race;
  #table;

  /** @param {import('../types.js').Hello} hello @param {import('../table/table.js').Table} table */
  constructor(hello, table) {
    this.#match = new MatchSetUp(hello.presets, () => this.#draw());
    this.#race = new RaceSetUp(hello.presets.race, () => this.#draw());
    this.#table = table;
    table.addEventListener('news', () => {
      if (this.node.isConnected) this.#match.form && this.#race.form ? this.#draw() : this.show();
    });
  }

  get #chosen() {
    return this.#isRace ? this.#race : this.#match;
  }

  /** @param {string[]} place */
  async show([place] = []) {
    this.#draw();
    if (this.#isLoading) return;
    this.#isLoading = true;
    await attempt(async () => {
      const { form, race, isRace, regulars } = await intend('offers');
      this.#isRace = place === 'beginner' || (this.#isRace ?? isRace);
      await Promise.all([this.#match.load(form, regulars), this.#race.load(race, regulars)]);
      if (place === 'beginner') {
        this.#race.setForABeginner();
        history.replaceState(null, '', '#new');
      }
      this.#draw();
    });
    this.#isLoading = false;
  }

  leave() {}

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
      race: reader.isOnTheSite
        ? t('Program a car on a sliding puzzle, in turns or against bots.')
        : t('Program a car on a sliding puzzle: all at once on phones, or in turns here.'),
    }[game];
    /** @param {string} chosen */
    const choose = (chosen) => {
      this.#isRace = chosen === 'race';
      if (this.#match.form && !this.#isRace) this.#match.form.isQuick = chosen === 'quick';
      this.#draw();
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
    const [{ stage, nodes }, { form }] = [this.#chosen, this.#match];
    if (!(form && this.#race.form)) return;
    if (!stage.parentNode) {
      for (const other of [this.#match, this.#race].flatMap((each) => [each.stage, ...each.nodes]))
        other.remove();
      this.node.prepend(stage);
      this.#fields.append(...nodes);
    }
    this.#drawHeading(this.#isRace ? 'race' : form.isQuick ? 'quick' : 'refereed');
    this.#chosen.draw(this.#table.phones.phones);
    this.node.className = classes('set-up', stage.hidden && 'bare');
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

  /** Whether the game that is on may give way. */
  async #mayReplace() {
    const { laptopGame, source, controls, scene } = this.#table.state;
    const hasBegun = scene?.kind === 'race' || (controls?.hasBegun && !controls.isDecided);
    const text = t('The last game is not over. It keeps its points, and cannot be played on.');
    const isUnderWay = laptopGame === 'open' && (source !== 'laptop' || hasBegun);
    return !isUnderWay || (await question(t('New game'), text, [t('Start')])) !== null;
  }

  async #start() {
    const chosen = this.#chosen;
    if (!(chosen.isComplete() && (await this.#mayReplace()))) return;
    await chosen.start();
    location.hash = '#table';
  }
}
