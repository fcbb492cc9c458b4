// Solving a position, and stepping through its shortest routes.

import { attempt, button, row } from '../controls.js';
import { fill, html } from '../dom.js';
import { moveList } from '../pieces.js';
import { Stepper } from '../stepper.js';
import { bestTitle } from '../table/match_words.js';
import { moves, t, tn } from '../texts.js';
import { newsOf } from './requests.js';

/** @import { Best, Move } from '../types.js' */
/** @typedef {Best & {routes?: Move[][], isComplete?: boolean, hasGivenUp?: boolean}} Found */

export class Solver {
  #start = button(t('Solve'), () => void attempt(() => this.#solve()), { class: 'main' });
  #cancel = button(t('Cancel'), () => this.#search.abort());
  #title = html('h3', { role: 'status' });
  #note = html('small');
  #steering = row();
  #list = html('ol', { class: 'routes' });
  node = html(
    'section',
    { class: 'stack solver' },
    row(this.#start, this.#cancel, this.#title),
    this.#note,
    this.#steering,
    this.#list,
  );
  #search = new AbortController();
  #stepping = new AbortController();
  /** @type {Move[][]} */
  #routes = [];
  #request;
  #show;

  /** @param {() => object} request @param {(route: Move[] | null) => void} show null: the player's own route */
  constructor(request, show) {
    this.#request = request;
    this.#show = show;
    this.forget();
  }

  forget() {
    this.#search.abort();
    this.#search = new AbortController();
    this.#routes = [];
    this.putAside();
    for (const node of [this.#title, this.#note]) fill(node);
    [this.#start.hidden, this.#cancel.hidden] = [false, true];
  }

  /** The routes stay listed. */
  putAside() {
    this.#stepping.abort();
    fill(this.#steering);
    fill(
      this.#list,
      this.#routes.map((route, index) => this.#row(route, index)),
    );
  }

  async #solve() {
    this.forget();
    const search = this.#search;
    /** @type {Found} */
    let found = { route: null, isProven: false, atLeast: 0 };
    const hadFocus = document.activeElement === this.#start;
    [this.#start.hidden, this.#cancel.hidden] = [true, false];
    if (hadFocus) this.#cancel.focus();
    fill(this.#title, bestTitle(null));
    try {
      for await (found of newsOf('solve', this.#request(), search.signal)) {
        fill(this.#title, bestTitle(found.route || found.isProven ? found : null));
        const bound = t('It takes at least {moves}.', { moves: moves(found.atLeast) });
        fill(this.#note, found.isProven ? t('Looking for others as short…') : bound);
      }
    } finally {
      if (search === this.#search) this.#conclude(found);
    }
  }

  /** It runs after a cancel too, with what is known by then. @param {Found} found */
  #conclude(found) {
    const { route, routes, isProven, isComplete, atLeast, hasGivenUp } = found;
    [this.#start.hidden, this.#cancel.hidden] = [isProven, true];
    fill(this.#title, (route || isProven || atLeast > 0) && bestTitle(found));
    if (isProven || !route) fill(this.#note);
    if (hasGivenUp)
      fill(this.#note, t('The solver has reached its limit of work, so this is not proven.'));
    if (routes) {
      const all = tn('{n} shortest route', '{n} shortest routes', routes.length);
      fill(this.#note, isComplete ? all : t('{routes}, and there may be more', { routes: all }));
    }
    this.#routes = routes ?? (route?.length ? [route] : []);
    if (this.#routes.length) this.#follow(0).play();
  }

  /** @param {Move[]} route @param {number} index */
  #row(route, index, made = route.length) {
    const choose = button(index + 1, () => this.#follow(index).play(), {
      'aria-label': t('Route {number}', { number: index + 1 }),
    });
    return html(
      'li',
      {},
      choose,
      moveList(route, made, (step) => this.#follow(index).hold(step)),
    );
  }

  /** @param {number} index */
  #follow(index) {
    const [route, hadFocus] = [this.#routes[index], this.#list.contains(document.activeElement)];
    this.putAside();
    this.#stepping = new AbortController();
    const chosen = this.#list.children[index];
    chosen.classList.add('chosen');
    if (hadFocus) chosen.querySelector('button')?.focus();
    /** @param {number} step */
    const draw = (step) => {
      chosen.lastElementChild?.replaceWith(moveList(route, step, (made) => stepper.hold(made)));
      this.#show(route.slice(0, step));
    };
    const stepper = new Stepper(() => route.length, draw, this.#stepping.signal);
    const back = () => {
      this.putAside();
      this.#show(null);
    };
    fill(this.#steering, stepper.node, button(t('Back to my route'), back));
    return stepper;
  }
}
