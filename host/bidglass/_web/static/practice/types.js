// What _practice/practice.py answers.

/** @import { Board, Move, Robot, Target } from '../types.js' */

/** @typedef {'perfect' | 'solved' | 'given up'} Mark */
/** `extra` is how many moves more than the shortest it took. @typedef {{date: string, level: number | null, hints: number, ms: number, mark: Mark, extra: number | null}} Result */
/**
 * @typedef {object} Overview
 * @property {string} person empty for a guest
 * @property {string[]} people
 * @property {Record<string, Result>} days the first try at each day's puzzle
 * @property {[number, number]} daysInARow now, and at most
 * @property {[number, number]} perfectInARow
 * @property {{idea: string, solved: number}[]} lessons
 * @property {number} lessonLength
 * @property {number} level
 * @property {number} levels
 * @property {Result[]} trained the last tries by level
 * @property {number} solved
 * @property {{name: string, count: number, stars: number}[]} packs
 */
/** @typedef {{key: string, board: Board, robots: Robot[], target: Target}} Puzzle */
/** @typedef {{route: Move[], pushes: Move[], hasArrived: boolean}} Standing */
/**
 * A move's hint is for after the `kept` moves, which lie on a shortest route. The page notes them as `after`.
 * @typedef {{kind: 'length', length: number} | {kind: 'movers', robots: number[]} | {kind: 'block', cell: number, name: string} | {kind: 'move', kept: number, move: Move, after?: number[]}} Hint
 */
/** @typedef {{kept: number, route: Move[], result: Result, counts: boolean, trouble: string | null}} Review */

export {};
