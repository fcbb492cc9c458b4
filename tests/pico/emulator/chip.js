// An RP2040 from rp2040js, with the flash writes that it lacks, and the time that they take.

import { ConsoleLogger, LogLevel, RP2040 } from 'rp2040js';
import { flash, flashCache, ram, registers, rom, runFast, shareState } from './fast_core.js';

const NANOS_PER_CYCLE = 8;
// The fast core stops only at a jump, so rp2040js runs the last cycles before an alarm.
const OVERRUN = 100;
const UNDEFINED_INSTRUCTION = 0xde00;
// The typical times of the Pico's W25Q16JV: 45 ms for 4 KiB, and 0.4 ms for 256 bytes.
const ERASE_NANOS_PER_BYTE = 45e6 / 4096, PROGRAM_NANOS_PER_BYTE = 0.4e6 / 256;
// MicroPython's C stack is the RAM's last 8 KiB. It starts painted, to show how deep it has been.
const STACK_SIZE = 8192, PAINT = 0xa5;
const stack = ram.subarray(-STACK_SIZE);
export const deepestStack = () => STACK_SIZE - stack.findIndex((byte) => byte !== PAINT);

const romHalves = new Uint16Array(rom.buffer, rom.byteOffset, rom.length / 2);

function romFunction(name) {
  const wanted = name.charCodeAt(0) | (name.charCodeAt(1) << 8);
  let entry = romHalves[0x14 / 2] / 2;
  while (romHalves[entry] !== wanted) entry += 2;
  return romHalves[entry + 1] & ~1;
}

export class Chip {
  /** `onFlashWrite(offset, bytes, ms)` sees every erase and program, and returns whether power holds. */
  constructor(bootRom, startMs, fast, missCycles, onFlashWrite) {
    const mcu = (this.mcu = new RP2040());
    mcu.logger = new ConsoleLogger(LogLevel.Error, false);
    mcu.logger.error = () => {};
    shareState(mcu, missCycles);
    rom.set(bootRom);
    ram.fill(0);
    stack.fill(PAINT);
    mcu.core.reset();
    mcu.core.PC = 0x10000000;
    mcu.clock.tick(startMs * 1e6);

    this.erase = romFunction('RE');
    this.program = romFunction('RP');
    // The fast core stops at an instruction that it does not know, which is where we step in.
    romHalves[this.erase / 2] = romHalves[this.program / 2] = UNDEFINED_INSTRUCTION;
    this.fast = fast;
    this.onFlashWrite = onFlashWrite;
    this.powered = true;
    this.stalledUntil = 0;
  }

  writeFlash() {
    const [offset, second, third] = registers;
    const erasing = registers[15] === this.erase;
    // Programming can only clear bits.
    const content = erasing
      ? new Uint8Array(second).fill(255)
      : Uint8Array.from({ length: third }, (_, i) => flash[offset + i] & this.mcu.readUint8(second + i));
    const nanos = Math.round(content.length * (erasing ? ERASE_NANOS_PER_BYTE : PROGRAM_NANOS_PER_BYTE));
    this.stalledUntil = this.mcu.clock.nanos + nanos;
    this.powered = this.onFlashWrite(offset, content, nanos / 1e6);
    flash.set(this.powered ? content : content.subarray(0, content.length / 2), offset);
    flashCache.fill(0);
    registers[15] = registers[14] & ~1;
  }

  run(ms) {
    const { core, clock } = this.mcu;
    let running = true;
    clock.createAlarm(() => (running = false)).schedule(ms * 1e6);
    while (running && this.powered) {
      if (clock.nanos < this.stalledUntil) {
        // No code runs, not even an interrupt's, but timers and the buzzer go on.
        clock.tick(Math.min(this.stalledUntil - clock.nanos, clock.nanosToNextAlarm));
        continue;
      }
      if (core.waiting) {
        clock.tick(clock.nanosToNextAlarm);
        continue;
      }
      const budget = Math.min(clock.nanosToNextAlarm / NANOS_PER_CYCLE - OVERRUN, 1e6) | 0;
      if (this.fast && budget > 0 && !core.interruptsUpdated) {
        const cycles = runFast(core, budget);
        if (cycles) clock.tick(cycles * NANOS_PER_CYCLE);
        if (cycles >= budget) continue;
      }
      if (registers[15] === this.erase || registers[15] === this.program) this.writeFlash();
      else clock.tick(core.executeInstruction() * NANOS_PER_CYCLE);
    }
  }
}
