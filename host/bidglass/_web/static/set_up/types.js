// The "New game" form, as _table/set_up.py reads it.

/** @import { Board, Robot, Rules } from '../types.js' */

/** Sides that are left out are drawn. @typedef {{kind: string, sides?: string[], name?: string}} Choice */
/**
 * @typedef {object} Form
 * @property {boolean} isQuick
 * @property {string[]} people an empty name is a guest's
 * @property {number[]} [handicaps] theirs, in the same order
 * @property {number | null} computer its level
 * @property {Rules} rules
 * @property {string} draws which targets a quick game draws
 * @property {Choice} board
 */
/** @typedef {{choice: Choice, board: Board, robots: Robot[], openCells: number[]}} Laid */

/** A bot has a level. @typedef {{name: string, level: number | null, model: number, lane: number}} Driver */
/** A random track is drawn unless it has its seed. @typedef {{kind: string, seed?: number, name?: string, names?: string[]}} TrackChoice */
/** As _table/race_set_up.py reads it. @typedef {{drivers: Driver[], track: TrackChoice, options: Rules}} RaceForm */
/** @typedef {{tracks: {kind: string, name: string, rows: string[]}[], cars: {name: string, ability: string}[]}} Catalogue */

export {};
