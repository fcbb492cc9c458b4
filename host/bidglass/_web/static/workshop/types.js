// What a file holds, as the workshop edits it. _workshop/contents.py reads and writes these.

/** @import { Board, Robot, Space } from '../types.js' */

/** @typedef {{robots: Robot[], target: {cell: number, color: number} | null}} Start */
/** @typedef {Start & {board: Board}} Position */
/** @typedef {Start & {moves: number}} Puzzle */
/** @typedef {Position & {kind: 'board', name: string, puzzles: Puzzle[]}} BoardContent */
/** @typedef {{kind: 'track' | 'section', name: string, rows: string[]}} TrackContent */
/** @typedef {{kind: 'players', name: string, names: string[]}} RosterContent */
/** @typedef {BoardContent | TrackContent | RosterContent} Content */
/** @typedef {{file: string, base: string | null, content: Content}} Opened */
/** @typedef {{file: string, content?: Content, error?: string}} Shelved */
/** @typedef {Shelved & {version: string, time: string, cause: 'saved' | 'found' | 'unsaved' | 'handheld'}} Version */
/**
 * @typedef {object} Problem
 * @property {string} [text]
 * @property {string} [wording] in place of `text`: to be translated, and filled with `facts`
 * @property {Record<string, string | number>} [facts]
 * @property {number | Space | null} [spot] a cell, a space or a roster's row
 */
/** @typedef {{problems: Problem[], link?: string, shown?: Record<string, string>, share?: number}} Findings */
/**
 * One way of working on a draft.
 * @typedef {object} Pane
 * @property {Element} stage
 * @property {Element} side
 * @property {() => void} draw called at the start, and after each change
 * @property {(findings: Findings) => void} [mark]
 * @property {import('./trial.js').Trial} [trial] its pushed moves are what Undo takes back first
 */

export {};
