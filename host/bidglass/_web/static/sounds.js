// The handheld's tunes, and which change of the scene calls for which.

import { inBrowser } from './storage.js';

/** @import { Clock, Match, Race, TableState } from './types.js' */

/** The tunes that the handheld lacks, in its form: pitch and milliseconds in turn. */
const OWN_TUNES = {
  JUMP: [1047, 50, 1397, 50, 1760, 50, 2349, 120],
  SLIP: [1976, 60, 1568, 60, 1865, 60, 1480, 60, 1760, 60, 1319, 110],
  CRASH: [392, 80, 311, 80, 370, 60, 262, 90, 196, 320],
};
/** @type {Record<string, number[]>} */
let tunes = {};
/** @type {AudioContext | null} */
let audio = null;
let isOn = false;

/** A browser lets a page make sounds only once somebody has touched it. @param {typeof tunes} all @param {boolean} isUsual */
export function learn(all, isUsual) {
  isOn = (inBrowser.get('sound') ?? (isUsual ? 'on' : 'off')) === 'on';
  tunes = { ...all, ...OWN_TUNES };
  for (const touch of ['pointerup', 'keydown']) {
    addEventListener(touch, () => {
      audio ??= new AudioContext();
      audio.resume();
    });
  }
}

export const isSoundOn = () => isOn;

export function toggleSound() {
  isOn = !isOn;
  inBrowser.set('sound', isOn ? 'on' : 'off');
}

/** @param {string} name */
export function play(name) {
  if (!(audio && isOn)) return;
  const tune = tunes[name];
  let at = audio.currentTime;
  for (let note = 0; note < tune.length; note += 2) {
    const [pitch, seconds] = [tune[note], tune[note + 1] / 1000];
    if (pitch) {
      // An octave below the piezo, and rounder.
      const tone = new OscillatorNode(audio, { type: 'triangle', frequency: pitch / 2 });
      const volume = new GainNode(audio, { gain: 0 });
      volume.gain.setTargetAtTime(0.3, at, 0.003);
      volume.gain.setTargetAtTime(0, at + seconds, 0.03);
      tone.connect(volume).connect(audio.destination);
      tone.start(at);
      tone.stop(at + seconds + 0.2);
    }
    at += seconds;
  }
}

/** @param {Match} before @param {Match} now @param {boolean} hasTurned */
function matchTune(before, now, hasTurned) {
  /** @param {(match: Match) => number} measure */
  const grew = (measure) => measure(now) > measure(before);
  /** @param {Match} match */
  const bids = (match) => JSON.stringify(match.bids.map((bid) => [bid.player, bid.number]));
  if (now.phase === 'ended') return before.phase !== 'ended' && 'VICTORY';
  if (grew((match) => match.players.reduce((sum, each) => sum + each.score, 0))) return 'SUCCESS';
  if (grew((match) => match.bids.filter((bid) => bid.verdict === 'failed').length))
    return 'FAILURE';
  if (!now.isRefereed && before.phase === 'showing' && now.round > before.round) return 'FAILURE';
  if (grew((match) => match.route.length)) return 'STEP';
  if (hasTurned) return 'GLASS_TURNS';
  if (now.phase === 'bidding' && now.bids.length && bids(now) !== bids(before)) return 'ACCEPTED';
  return now.target && JSON.stringify(now.target) !== JSON.stringify(before.target) && 'TARGET';
}

/** @param {Race} before @param {Race} now */
function turnTune(before, now) {
  /** @param {'batteries' | 'shields'} supply */
  const lost = (supply) =>
    now.cars.some((car, index) => car[supply] < before.cars[index]?.[supply]);
  const [old, { turn }] = [before.turn, now];
  if (turn?.hasCrashed && !old?.hasCrashed) return 'CRASH';
  if (lost('batteries')) return 'DAMAGE';
  if (lost('shields')) return 'SHIELD';
  if (!turn) return false;
  if (turn.isSlippery && !old?.isSlippery) return 'SLIP';
  if (turn.path.length > (old?.path.length ?? 1)) return 'STEP';
  const tile =
    turn.slot === old?.slot || turn.lost.includes(turn.slot) ? '' : turn.program[turn.slot];
  return { M: 'MISSILE', J: 'JUMP' }[tile];
}

/** @param {Race} before @param {Race} now */
export function raceTune(before, now, hasTurned = false) {
  const [count, counted] = [now.live?.countdown, before.live?.countdown];
  if (now.phase === 'over') return before.phase !== 'over' && 'VICTORY';
  if (now.phase === 'driving') return turnTune(before, now);
  if (count !== counted) return count ? 'READY' : 'GO';
  if (hasTurned) return 'START';
  if (now.phase !== 'programming' || now.smileys.length <= before.smileys.length) return false;
  return now.cars.filter((car) => car.isTimed).length === 1 ? 'TEN_SECONDS' : 'ACCEPTED';
}

/** @param {TableState} before @param {TableState} now */
export function soundChange(before, now) {
  /** @param {Clock | null} clock */
  const isTurned = (clock) => !!clock && clock.state !== 'still';
  const [old, scene] = [before.scene, now.scene];
  const hasTurned = isTurned(now.clock) && !isTurned(before.clock);
  /** @param {TableState} state */
  const hints = ({ controls }) =>
    controls ? controls.hints.facts.length + controls.hints.moves.length : 0;
  if (before.source !== now.source) return;
  const tune =
    (hints(now) > hints(before) && 'HINT') ||
    (old?.kind === 'match' && scene?.kind === 'match' && matchTune(old, scene, hasTurned)) ||
    (old?.kind === 'race' && scene?.kind === 'race' && raceTune(old, scene, hasTurned));
  if (tune) play(tune);
}
