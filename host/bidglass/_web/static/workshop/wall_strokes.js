// Which walls a click or a drag means.

import { CELL, cellAt } from '../board/drawing.js';
import { hasWall, setWall, wallOf } from './board_edits.js';

/** @import { Board } from '../types.js' */
/** @import { Wall } from './board_edits.js' */
/** @import { Draft } from './draft.js' */
/** @import { Point, Stroke } from '../board/surface.js' */
/** @import { BoardContent } from './types.js' */

const POST_REACH = 0.36; // of a cell
const WALL_REACH = 0.38; // so that a cell's middle means no wall

/** The nearest side of the cell, and how far off it is, in cells. @param {Board} board @param {Point} point */
export function sideNear(board, point) {
  const [x, y] = point.map((each) => each / CELL);
  const distances = [y % 1, 1 - (x % 1), 1 - (y % 1), x % 1];
  const distance = Math.min(...distances);
  const wall = wallOf(board, cellAt(board, x, y), distances.indexOf(distance));
  return { wall: distance < WALL_REACH ? wall : null, distance };
}

/** The nearest post, where four cells meet. @param {Point} point */
function postNear(point) {
  const post = point.map((each) => Math.round(each / CELL));
  const distance = Math.hypot(point[0] / CELL - post[0], point[1] / CELL - post[1]);
  return distance < POST_REACH ? post : null;
}

/** The walls between two posts. There are none unless the posts are on one line. @param {Board} board @param {number[]} from @param {number[]} to */
function wallsBetween(board, from, to) {
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  const [x, y] = [Math.min(from[0], to[0]), Math.min(from[1], to[1])];
  return Array.from({ length: dx && dy ? 0 : Math.abs(dx + dy) }, (_, step) =>
    dx
      ? wallOf(board, cellAt(board, x + step, y), 0)
      : wallOf(board, cellAt(board, x, y + step), 3),
  );
}

/** Its first wall decides whether a stroke builds or removes. @param {Draft<BoardContent>} draft @param {Point} start @returns {Stroke} */
export function wallStroke(draft, start) {
  const { board } = draft.content;
  let post = postNear(start);
  /** @type {Wall | null} */
  let first = null;
  /** @param {Wall | null} wall */
  const draw = (wall) => {
    if (!wall) return;
    first ??= wall;
    const isThere = !hasWall(board, first);
    draft.change((content) => setWall(content, wall, isThere), start);
  };
  /** @param {Point} end */
  const halfWayTo = (end) =>
    sideNear(board, [(start[0] + end[0]) / 2, (start[1] + end[1]) / 2]).wall;
  return {
    drag(point) {
      const next = postNear(point);
      if (!next) return;
      if (post) wallsBetween(board, post, next).forEach(draw);
      else draw(sideNear(board, start).wall);
      post = next;
    },
    end(point) {
      const isOnItsWay = first && post && !postNear(point);
      if (!first) draw(halfWayTo(point));
      else if (isOnItsWay && sideNear(board, point).distance < 0.25)
        draw(sideNear(board, point).wall);
    },
  };
}
