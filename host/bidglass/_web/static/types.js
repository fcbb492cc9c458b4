// What the server sends. A cell is 16 * y + x; robots, colours, shapes and ways are the rules' numbers.

/** @typedef {{name: string, isStockName: boolean}} Named */
/**
 * @typedef {object} Board
 * @property {number} width
 * @property {number} height
 * @property {number[]} eastWalls
 * @property {number[]} southWalls
 * @property {number[]} blocked
 * @property {{cell: number, color: number, shape: number}[]} chips
 * @property {{cell: number, color: number, slope: number}[]} barriers
 */
/** @typedef {{robot: number, cell: number}} Robot */
/** @typedef {{cell: number | null, name: string | null, color: number, shape: number | null}} Target */
/** @typedef {{robot: number, way: number, path: number[]}} Move */
/** @typedef {{route: Move[] | null, isProven: boolean, atLeast: number}} Best */
/** @typedef {{player: number, number: number, verdict: string | null}} Bid */
/** @typedef {Named & {side: number | null, score: number, isAway: boolean, hasWon: boolean}} Player */
/** @typedef {{ms: number, length: number | null, state: 'still' | 'running' | 'paused'}} Clock */
/**
 * @typedef {object} Match
 * @property {'match'} kind
 * @property {'drawing' | 'bidding' | 'showing' | 'judged' | 'settled' | 'ended'} phase
 * @property {number} round
 * @property {number | null} goal
 * @property {boolean} isRefereed
 * @property {Board | null} board
 * @property {Robot[]} robots where the round began
 * @property {Target | null} target
 * @property {Player[]} players
 * @property {Bid[]} bids the lowest first
 * @property {Move[]} route as far as it has been shown
 * @property {string | null} outcome
 * @property {Best | null} best
 */
/**
 * @typedef {object} CarFacts
 * @property {boolean} isBot
 * @property {number} lane
 * @property {number} row
 * @property {number} batteries
 * @property {number} full
 * @property {number} shields
 * @property {boolean} isDown
 * @property {number | null} place
 * @property {boolean} isTimed
 * @property {number | null} ms
 * @property {number | null} slides
 * @property {string[] | null} program
 */
/** @typedef {Named & CarFacts} Car */
/** @typedef {[number, number]} Space a lane and a row */
/**
 * @typedef {object} Turn
 * @property {number} car
 * @property {string[]} program
 * @property {boolean} isCoachs
 * @property {boolean} hasCrashed
 * @property {number} slot
 * @property {string | null} meaning
 * @property {number[]} lost
 * @property {Space[]} path
 * @property {Space[]} hits
 */
/**
 * @typedef {object} Race
 * @property {'race'} kind
 * @property {'programming' | 'driving' | 'standings' | 'over'} phase
 * @property {number} round
 * @property {string[] | null} track
 * @property {Car[]} cars
 * @property {number[]} order
 * @property {number | null} driver
 * @property {Turn | null} turn
 */
/** @typedef {Match | Race} Scene */
/** @typedef {{link: string, scene: Scene | null, clock: Clock | null}} TableState */
/**
 * @typedef {object} Hello
 * @property {boolean} mayPlay
 * @property {string | null} folder of boards
 * @property {boolean} hasSimulator
 * @property {string | null} lanAddress
 * @property {string | null} language
 * @property {Record<string, string>} languages
 * @property {Record<string, number[]>} tunes
 */

export {};
