// The face of fast_core.c, whose compiled form this process is given as its argument.

const addon = { exports: {} };
process.dlopen(addon, process.argv[2]);
const { memory, run } = addon.exports;

// The layout of its `struct Chip`.
let used = 0;
const take = (Type, length) => new Type(memory, (used += length * Type.BYTES_PER_ELEMENT) - length * Type.BYTES_PER_ELEMENT, length);
export const registers = take(Uint32Array, 16);
const flags = take(Int32Array, 7);
const [N, Z, C, V, PRIMASK, HAS_PENDING_INTERRUPT, IN_HANDLER] = flags.keys();
const SIO_FIELDS = ['spinLock', 'divDividend', 'divDivisor', 'divQuotient', 'divRemainder', 'divCSR'];
const sioState = take(Uint32Array, SIO_FIELDS.length);
const counts = take(Uint32Array, 3);
const [BUDGET, CYCLES, MISS_CYCLES] = counts.keys();
export const flashCache = take(Uint32Array, 2048);
export const rom = take(Uint8Array, 16 * 1024);
export const ram = take(Uint8Array, 264 * 1024);
export const flash = take(Uint8Array, 2 * 1024 * 1024);

/** Has rp2040js keep its state where the fast core finds it. One chip runs in a process at a time. */
export function shareState(mcu, missCycles) {
  const view = (bytes) => new DataView(memory, bytes.byteOffset, bytes.length);
  mcu.bootrom = new Uint32Array(memory, rom.byteOffset, rom.length / 4);
  Object.assign(mcu, { sram: ram, sramView: view(ram), flash, flashView: view(flash) });
  mcu.core.registers = registers.fill(0);
  SIO_FIELDS.forEach((name, at) => {
    sioState[at] = mcu.sio[name];
    Object.defineProperty(mcu.sio, name, { get: () => sioState[at], set: (value) => (sioState[at] = value) });
  });
  counts[MISS_CYCLES] = missCycles;
  flashCache.fill(0);
}

/** Runs for at least `budget` cycles, or up to an instruction that it leaves alone; returns the cycles. */
export function runFast(core, budget) {
  flags[N] = -core.N;
  flags[Z] = !core.Z;
  flags[C] = core.C;
  flags[V] = -core.V;
  flags[PRIMASK] = core.PM;
  flags[HAS_PENDING_INTERRUPT] = (core.pendingInterrupts & core.enabledInterrupts) | core.pendingPendSV | core.pendingSystick;
  flags[IN_HANDLER] = core.currentMode;
  counts[BUDGET] = budget;
  run();
  core.N = flags[N] < 0;
  core.Z = flags[Z] === 0;
  core.C = flags[C] !== 0;
  core.V = flags[V] < 0;
  core.PM = flags[PRIMASK] !== 0;
  return counts[CYCLES];
}
