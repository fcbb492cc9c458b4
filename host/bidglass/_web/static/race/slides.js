// A player's slides on their way to the engine. They are sent again until it has them, so a
// slow network, a lost line or a restarted server loses none.

import { intend } from '../line.js';
import { inTab } from '../storage.js';
import { newTap } from '../table/act.js';

const PACE_MS = 70; // between two messages, well within what the door allows
const MOST_AT_ONCE = 200;
const KEPT = 'slides 1'; // in this tab, for a reload before the engine has them

export class Slides {
  #about = { at: '', car: 0 };
  /** The engine's count when this page took the tiles over. */
  #first = 0;
  /** The tiles as they lay then, and after each slide since. @type {string[][]} */
  #lays = [];
  /** @type {number[]} */
  #ways = [];
  /** How many of those slides the engine has, and how many have been sent. */
  #heard = 0;
  #sent = 0;
  #underWay = 0;
  #timer = 0;
  /** The player has said that they are done, but the engine has not confirmed it yet. */
  isDone = false;

  constructor() {
    const kept = JSON.parse(inTab.get(KEPT) ?? 'null');
    if (kept) [this.#about, this.#first, this.#lays, this.#ways] = kept;
  }

  get tiles() {
    return this.#lays[this.#ways.length];
  }

  /** Takes the engine's state. Unless this page's slides have passed through it, it replaces them. @param {import('../types.js').Controller} controller @param {string} at */
  hear({ car, tiles, count }, at) {
    const isOurs = at === this.#about.at && car === this.#about.car;
    if (!isOurs || `${this.#lays[count - this.#first]}` !== `${tiles}`) {
      this.forget();
      [this.#about, this.#first, this.#lays] = [{ at, car }, count, [tiles]];
    }
    this.#heard = count - this.#first;
    if (this.#underWay) return;
    this.#sent = this.#heard;
    if (this.isDone) this.finish();
    else this.#pace();
  }

  forget() {
    [this.#lays, this.#ways, this.#heard, this.#sent, this.isDone] = [[], [], 0, 0, false];
    inTab.remove(KEPT);
  }

  /** @param {number} way @param {string[]} tiles */
  add(way, tiles) {
    this.#ways.push(way);
    this.#lays.push(tiles);
    inTab.set(KEPT, JSON.stringify([this.#about, this.#first, this.#lays, this.#ways]));
    queueMicrotask(() => this.#pace()); // a row's slides go as one
  }

  finish() {
    this.isDone = true;
    this.#flush();
    this.#send('done');
  }

  #pace() {
    if (this.#timer || this.#sent >= this.#ways.length) return;
    this.#flush();
    this.#timer = window.setTimeout(() => {
      this.#timer = 0;
      this.#pace();
    }, PACE_MS);
  }

  #flush() {
    for (let from = this.#heard; from < this.#ways.length; from += MOST_AT_ONCE) {
      const ways = this.#ways.slice(from, from + MOST_AT_ONCE);
      this.#send('slide', { before: this.#first + from, ways });
    }
    this.#sent = this.#ways.length;
  }

  /** A failure needs no word, as the next state starts another try. @param {string} name */
  async #send(name, details = {}) {
    this.#underWay += 1;
    await intend(name, { ...this.#about, ...details, tap: newTap() }).catch(() => {});
    this.#underWay -= 1;
  }
}
