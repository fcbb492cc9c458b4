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
/** @typedef {Named & {seat: string | null, side: number | null, handicap: number, score: number, isAway: boolean, hasWon: boolean, won: number, failed: number, perfect: number}} Player */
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
 * @property {Robot[] | null} seen where a route that only the table saw has left them
 * @property {Target | null} target
 * @property {Player[]} players
 * @property {Bid[]} bids in the order of showing
 * @property {Move[]} route as far as it has been shown
 * @property {string | null} outcome
 * @property {boolean} needsRicochet
 * @property {boolean} isStruck
 * @property {Best | null} best
 */
/** @typedef {Record<string, string | number | boolean>} Rules */
/** @typedef {{facts: {kind: string, value: any}[], moves: {robot: number, way: number}[], areAll: boolean}} Hints */
/**
 * For a match that can be played from a page now.
 * @typedef {object} Controls
 * @property {string} at the moment, which an intention names so that it cannot come too late
 * @property {string[]} may the intentions that it takes now from the host
 * @property {string[][]} playersMay and from each player
 * @property {number} slipMs for how long a player may take a bid back
 * @property {Rules} rules
 * @property {string} draws which targets a quick game draws
 * @property {boolean} hasBegun
 * @property {boolean} hasResult
 * @property {boolean} isDecided this round is its last
 * @property {boolean} isNearest no target was found within the difficulty
 * @property {({barred: string, likely: number} | null)[]} pads for each player who may bid
 * @property {Move[]} pushes
 * @property {number[]} runners
 * @property {Hints} hints
 */
/**
 * @typedef {object} CarFacts
 * @property {string | null} seat
 * @property {boolean} isBot
 * @property {string | null} ability in the handheld's words
 * @property {number} lane
 * @property {number} row
 * @property {number} batteries
 * @property {number} full
 * @property {number} shields
 * @property {number} skips the slots that it still owes, as it lies down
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
 * @property {boolean} isSlippery
 * @property {number} slot
 * @property {string | null} meaning
 * @property {number[]} lost
 * @property {Space[]} path
 * @property {Space[]} hits
 * @property {{kind: string, car: number, detail: number | boolean | null} | null} news
 */
/**
 * For a race that the laptop runs.
 * @typedef {object} Live
 * @property {string} at the moment, which an intention names so that it cannot come too late
 * @property {number[]} ready
 * @property {number[]} together who slides on one countdown in this round
 * @property {number | null} countdown
 * @property {boolean} isRunning a clock
 * @property {boolean} needsHost to start the countdown
 * @property {number[]} coached the cars of whose last turn the coach can speak
 * @property {number} slipMs for how long "Done" can be taken back
 */
/** @typedef {{program: string[], path: Space[], hits: Space[], gain: number, batteries: number, hasCrashed: boolean}} Course */
/** Only its own player's page gets a controller. @typedef {{car: number, tiles: string[], count: number, preview: Course | null}} Controller */
/**
 * @typedef {object} Race
 * @property {'race'} kind
 * @property {'programming' | 'driving' | 'standings' | 'over'} phase
 * @property {number} round
 * @property {string[] | null} track
 * @property {Car[]} cars
 * @property {number[]} order
 * @property {number[]} nextUp whose clock starts next
 * @property {number[]} smileys who has one, the happiest first
 * @property {number | null} slowest once all are done
 * @property {{car: number, isOfABoost: boolean} | null} question the choice that it waits for
 * @property {Live | null} live
 * @property {number | null} driver
 * @property {Turn | null} turn
 */
/** @typedef {Match | Race} Scene */
/**
 * @typedef {object} TableState
 * @property {string} source whose game it is: the laptop's, the handheld's or the simulator's
 * @property {string} link how the cable to a handheld stands
 * @property {'open' | 'over' | null} laptopGame
 * @property {{saving?: string, filing?: string}} troubles
 * @property {Scene | null} scene
 * @property {Clock | null} clock
 * @property {Controls | null} controls
 */
/**
 * @typedef {object} Phone
 * @property {string} id
 * @property {string} seat
 * @property {string} name empty for a guest's seat
 * @property {boolean} isAway
 * @property {boolean} isAsking for a seat that another phone has
 * @property {boolean} isJoining the match, as soon as that takes a latecomer
 * @property {boolean} mayStandUp
 */
/** @typedef {{home: string, key: string, address: string}} Door */
/** @typedef {{door: Door | null, phones: Phone[]}} Phones */
/**
 * @typedef {object} Presets
 * @property {Record<string, Rules>} match
 * @property {Rules} afterFamily the rules that change back when the family's preset is left
 * @property {Record<string, Rules>} race
 */
/**
 * @typedef {object} Hello
 * @property {boolean} isSite whether it runs in the browser alone
 * @property {boolean} isHost
 * @property {string | null} folder of boards
 * @property {boolean} hasSimulator
 * @property {boolean} hasKey
 * @property {string | null} phone this browser's id at the phones' door
 * @property {string | null} language
 * @property {Record<string, string>} languages
 * @property {Record<string, number[]>} tunes
 * @property {[string, string][]} tiles each with its meaning, in the handheld's words
 * @property {Presets} presets
 */

export {};
