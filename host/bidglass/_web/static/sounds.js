// The handheld's tunes, and which change of the scene calls for which.

/** @import { Clock, Match, Race, TableState } from './types.js' */

/** @type {Record<string, number[]>} */
let tunes = {};
/** @type {AudioContext | null} */
let audio = null;
let isOn = false;

/** A browser lets a page make sounds only once somebody has touched it. @param {typeof tunes} all @param {boolean} isUsual */
export function learn(all, isUsual) {
  isOn = (localStorage.getItem('sound') ?? (isUsual ? 'on' : 'off')) === 'on';
  tunes = all;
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
  localStorage.setItem('sound', isOn ? 'on' : 'off');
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

/** @param {Race} before @param {Race} now @param {boolean} hasTurned */
function raceTune(before, now, hasTurned) {
  /** @param {(race: Race) => number} measure */
  const change = (measure) => measure(now) - measure(before);
  /** @param {'batteries' | 'shields'} supply */
  const lost = (supply) => change((race) => race.cars.reduce((sum, c) => sum + c[supply], 0)) < 0;
  if (now.phase === 'over') return before.phase !== 'over' && 'VICTORY';
  if (hasTurned) return 'START';
  if (now.phase !== 'driving') return false;
  if (lost('batteries')) return 'DAMAGE';
  if (lost('shields')) return 'SHIELD';
  if (now.turn && change((race) => race.turn?.path.length ?? 1) > 0) return 'STEP';
  return (
    now.turn?.program[now.turn.slot] === 'M' && before.turn?.slot !== now.turn.slot && 'MISSILE'
  );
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
