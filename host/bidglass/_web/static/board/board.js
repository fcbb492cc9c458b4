// A board whose robots slide, and leave numbered arrows.

import { fill, isMotionWanted, lastOf, svg, upTo } from '../dom.js';
import { robotPiece } from '../pieces.js';
import { arrows, CELL, ground, middle } from './drawing.js';
import { boardInWords } from './words.js';

/** @import { Board, Move, Robot, Target } from '../types.js' */
/** @typedef {{board: Board, robots: Robot[], target: Target | null}} Round */

const MARGIN = 64;

/** @param {number} cell */
export const moveTo = (cell) => `translate(${middle(cell).join('px,')}px)`;

export class BoardView {
  #layers = upTo(4).map(() => svg('g'));
  /** A layer for what is drawn on top. */
  overlay = svg('g');
  node = svg(
    'svg',
    { class: 'board', role: 'img' },
    svg('g', { 'aria-hidden': 'true' }, this.#layers, this.overlay),
  );
  /** The position that is shown, with the robots where they stand now. @type {Round | null} */
  shown = null;
  /** @type {Map<number, SVGGElement>} */
  pieces = new Map();
  #ground = '';
  #start = '';
  #route = '';

  /** @param {Round} start @param {Move[]} route if it is one move longer than before, that move slides */
  show({ board, robots, target }, route) {
    const language = document.documentElement.lang;
    const keys = [[board, target, language], robots, route].map((each) => JSON.stringify(each));
    const isSameStart = keys[0] === this.#ground && keys[1] === this.#start;
    if (isSameStart && keys[2] === this.#route) return;
    const slider =
      isSameStart && this.#route === JSON.stringify(route.slice(0, -1)) && lastOf(route);
    if (keys[0] !== this.#ground) this.#lay(board, target);
    if (!isSameStart) this.#putUp(robots);
    [this.#ground, this.#start, this.#route] = keys;
    const [lines, numbers] = arrows(route);
    fill(this.#layers[1], lines);
    fill(this.#layers[3], numbers);
    const standing = robots.map(({ robot, cell }) => {
      const path = lastOf(route.filter((move) => move.robot === robot))?.path ?? [cell];
      return this.#stand(robot, path, !!slider && slider.robot === robot);
    });
    this.shown = { board, robots: standing, target };
    this.node.setAttribute('aria-label', boardInWords(this.shown));
  }

  /** Puts a robot at the end of its path. @param {number} robot @param {number[]} path @param {boolean} slides */
  #stand(robot, path, slides) {
    const [piece, cell] = [
      /** @type {SVGGElement} */ (this.pieces.get(robot)),
      path[path.length - 1],
    ];
    for (const slide of piece.getAnimations()) slide.cancel();
    piece.style.transform = moveTo(cell);
    piece.dataset.cell = `${cell}`;
    if (slides && isMotionWanted()) {
      const frames = path.map((each) => ({ transform: moveTo(each) }));
      piece.animate(frames, { duration: 70 + 24 * path.length, easing: 'ease-out' });
    }
    return { robot, cell };
  }

  /** @param {Board} board @param {Target | null} target */
  #lay(board, target) {
    const size = [board.width, board.height].map((cells) => cells * CELL + MARGIN + 20);
    this.node.setAttribute('viewBox', `${-MARGIN - 4} ${-MARGIN - 4} ${size.join(' ')}`);
    fill(this.#layers[0], ...ground(board, target));
  }

  /** @param {Robot[]} robots */
  #putUp(robots) {
    this.pieces = new Map(
      robots.map(({ robot }) => [robot, svg('g', { 'data-robot': robot }, robotPiece(robot))]),
    );
    fill(this.#layers[2], [...this.pieces.values()]);
  }
}

/** A still picture. @param {Board} board @param {Robot[]} robots @param {Target | null} target */
export function boardPicture(board, robots = [], target = null) {
  const view = new BoardView();
  view.show({ board, robots, target }, []);
  return view.node;
}
