// What club/views.py and club/replays.py send.

/** @import { Best, Bid, Board, Move, Named, Robot, Space, Target } from '../types.js' */

/** @typedef {Named & {person: number | null, isMachine: boolean, score: number, hasWon: boolean}} Seat */
/**
 * @typedef {object} Listed
 * @property {number} number 0 until it is fetched
 * @property {number} season
 * @property {string} date
 * @property {'quick' | 'referee' | 'race'} game
 * @property {boolean} isFinished
 * @property {boolean} isStruck
 * @property {Seat[]} players
 * @property {number[]} rounds
 */
/** @typedef {{page: number, pages: number, matches: Listed[]}} Page */
/** @typedef {{played: number, won: number, points: number}} Totals */
/** @typedef {{name: string, person: number | null}} Person */
/** @typedef {{played: number[], lines: {name: string, values: number[]}[]}} Chart */
/**
 * @typedef {object} SeasonFacts
 * @property {number} season
 * @property {number} currentSeason
 * @property {(Person & Totals & {rank: number})[]} standings
 * @property {Chart} chart
 * @property {number} dropped
 * @property {string} notice
 */
/** @typedef {Page & SeasonFacts} Season */
/**
 * @typedef {object} CareerFacts
 * @property {(Totals & {season: number, rank: number})[]} seasons
 * @property {number[]} played
 * @property {number[]} won after each of those numbers of matches
 * @property {number[]} points
 * @property {(Person & {ahead: number, level: number, behind: number})[]} against
 * @property {number} bidsShown
 * @property {number} bidsStood
 * @property {number} bidsCompared
 * @property {number} bidsAtBest
 * @property {number | null} aboveBest
 */
/** @typedef {Page & Person & CareerFacts} Career */
/** @typedef {{number: number, kind: string, madeOn: string} & Record<string, any>} Correction */
/**
 * @typedef {object} MatchRound
 * @property {'match'} kind
 * @property {Board | null} board
 * @property {Robot[]} robots
 * @property {Target | null} target
 * @property {(Bid & {route: Move[]})[]} bids
 * @property {Best | null} best
 * @property {string | null} link for the workshop
 */
/**
 * @typedef {object} RaceRound
 * @property {'race'} kind
 * @property {string[] | null} track
 * @property {boolean} isStartGuessed
 * @property {string | null} link
 * @property {{player: number, program: string[] | null, ms: number | null, slides: number | null,
 *   from: Space | null, to: Space | null}[]} cars
 */

export {};
