// "Learn to drive": the handheld's guided round, by touch. It leaves the table's game alone.

import { attempt } from '../controls.js';
import { html, patch } from '../dom.js';
import { intend } from '../line.js';
import { play, raceTune } from '../sounds.js';
import { action } from '../table/actions.js';
import { t } from '../texts.js';
import { programRow } from '../tiles.js';
import { supplies } from './cars.js';
import { Strip } from './circuit.js';
import { howToSlide, signs } from './help.js';
import { Puzzle, sourceOf } from './puzzle.js';
import { remark } from './words.js';

/** @import { Controller, Race } from '../types.js' */
/**
 * @typedef {object} Lesson
 * @property {number} count
 * @property {{tile: string, meaning: string}[]} tiles those that are new
 * @property {string[]} spaces likewise
 * @property {Race} scene
 * @property {Controller} controller
 * @property {boolean} wouldPass
 * @property {number | null} advice which way to slide
 */

const MOST_SLIDES = 300; // a phone's message has no room for more, so the lesson starts again

export class Lessons {
  #strip = new Strip();
  #puzzle = new Puzzle((way) => this.#slide(way));
  #dash = html('div', { class: 'dash' });
  #cover = html('div', { class: 'cover' });
  #cockpit = html(
    'div',
    { class: 'cockpit' },
    this.#strip.node,
    this.#dash,
    html('div', { class: 'under-thumb' }, this.#puzzle.node, this.#cover),
  );
  node = html('main', { class: 'lessons' }, this.#cockpit);
  #number = 0;
  #hasFailed = false;
  /** @type {number[]} */
  #ways = [];
  /** Work that began before this number changed is dropped. */
  #run = 0;
  #isAsking = false;
  #isDriving = false;
  #isHost;

  /** @param {boolean} isHost */
  constructor(isHost) {
    this.#isHost = isHost;
  }

  show() {
    this.#begin(this.#number, this.#hasFailed);
  }

  leave() {
    this.#run += 1;
  }

  /** @param {number} number @param {boolean} hasFailed */
  #begin(number, hasFailed) {
    [this.#number, this.#hasFailed, this.#ways] = [number, hasFailed, []];
    this.#isDriving = false;
    this.#run += 1;
    this.#ask();
  }

  /** @param {number} way */
  #slide(way) {
    if (this.#ways.push(way) > MOST_SLIDES) this.#begin(this.#number, true);
    else this.#ask();
  }

  /** Asks the server one question at a time, until the answer is for the tiles as they lie. */
  async #ask() {
    if (this.#isAsking) return;
    this.#isAsking = true;
    await attempt(async () => {
      const subject = () => `${this.#run} ${this.#ways.length}`;
      for (let asked = ''; asked !== subject(); ) {
        asked = subject();
        const isGuided = this.#hasFailed || !this.#number;
        const lesson = await intend('lesson', { number: this.#number, ways: this.#ways, isGuided });
        if (asked === subject() && !this.#isDriving) this.#draw(lesson);
      }
    });
    this.#isAsking = false;
  }

  /** @param {Lesson} lesson @param {Race} scene @param {Element | null} last */
  #drawDash({ count, tiles, spaces }, scene, last) {
    patch(
      this.#dash,
      html('h1', {}, t('Lesson {number} of {count}', { number: this.#number + 1, count })),
      html('p', { class: 'prompt' }, this.#number ? t('Reach the line unhurt.') : howToSlide()),
      signs(
        tiles.map(({ tile, meaning }) => [tile, meaning]),
        spaces,
      ),
      html('div', { class: 'gauges' }, supplies(scene.cars[0])),
      html('div', { class: 'finish' }, last),
    );
  }

  /** @param {Lesson} lesson */
  #draw(lesson) {
    const { scene, controller, advice, wouldPass } = lesson;
    const hinted = advice === null ? -1 : sourceOf(controller.tiles, advice);
    const drive = () => attempt(() => this.#drive(lesson));
    this.#cockpit.classList.add('sliding');
    this.#puzzle.show(controller.tiles, { isOpen: true, hinted });
    this.#strip.show(scene, controller.preview);
    this.#strip.lookFrom(scene, 0);
    patch(this.#cover);
    this.#drawDash(
      lesson,
      scene,
      action('done', wouldPass ? t('That works! Done') : t('Done'), drive, wouldPass),
    );
  }

  /** @param {Lesson} lesson */
  async #drive(lesson) {
    const run = ++this.#run;
    /** @type {{beats: {ms: number, scene: Race}[], isPassed: boolean, isHurt: boolean}} */
    const drive = await intend('lesson', { number: this.#number, ways: this.#ways, drives: true });
    this.#isDriving = true;
    this.#cockpit.classList.remove('sliding');
    this.#puzzle.show([], { isOpen: false });
    let before = lesson.scene;
    for (const { ms, scene } of drive.beats.slice(0, -1)) {
      if (run !== this.#run || !scene.turn) return;
      const { program, slot, lost } = scene.turn;
      const tune = raceTune(before, scene);
      if (tune) play(tune);
      this.#strip.show(scene);
      this.#drawDash(lesson, scene, null);
      const said = html('span', {}, remark(scene, scene.turn));
      patch(this.#cover, html('div', { class: 'progress' }, programRow(program, slot, lost), said));
      before = scene;
      await new Promise((resolve) => setTimeout(resolve, ms));
    }
    if (run === this.#run) this.#judge(lesson, drive);
  }

  /** @param {Lesson} lesson @param {{isPassed: boolean, isHurt: boolean}} drive */
  #judge({ count }, { isPassed, isHurt }) {
    const isLast = isPassed && this.#number === count - 1;
    const whyNot = isHurt ? t('A battery is lost.') : t('Not over the line.');
    const praise = isLast
      ? t('You can drive! In a race you have all the tiles, and the slowest loses a battery.')
      : t('Over the line. Well done!');
    const race = () => {
      this.#number = 0;
      location.hash = this.#isHost ? '#new/beginner' : '#table';
    };
    const goOn = isLast
      ? action('race', this.#isHost ? t('Race a gentle bot') : t('Back to the table'), race, true)
      : action(
          'go-on',
          isPassed ? t('Next lesson') : t('Try again'),
          () => this.#begin(this.#number + Number(isPassed), !isPassed),
          true,
        );
    play(isPassed ? 'SUCCESS' : 'FAILURE');
    patch(
      this.#cover,
      html('p', { class: 'prompt', role: 'status' }, isPassed ? praise : whyNot),
      html('div', { class: 'actions' }, html('div', { class: 'steps' }, goOn)),
    );
  }
}
