// An RP2040 from rp2040js, with the flash writes that it lacks.

import { ConsoleLogger, LogLevel, RP2040 } from 'rp2040js';
import { FLASH_AT, FLASH_SIZE, RAM_AT, RAM_SIZE, ROM_SIZE, memory, registers, runFast } from './fast_core.js';

const NANOS_PER_CYCLE = 8;
const UNDEFINED_INSTRUCTION = 0xde00;

export const flash = new Uint8Array(memory, FLASH_AT, FLASH_SIZE);

function romFunction(rom, name) {
  const wanted = name.charCodeAt(0) | (name.charCodeAt(1) << 8);
  let entry = rom[0x14 / 2] / 2;
  while (rom[entry] !== wanted) entry += 2;
  return rom[entry + 1] & ~1;
}

export class Chip {
  /** `onFlashWrite(offset, bytes)` sees every erase and program, and returns whether power holds. */
  constructor(bootRom, startMs, fast, onFlashWrite) {
    const mcu = (this.mcu = new RP2040());
    mcu.logger = new ConsoleLogger(LogLevel.Error, false);
    mcu.logger.error = () => {};
    const rom = new Uint16Array(memory, 0, ROM_SIZE / 2);
    new Uint8Array(memory, 0, ROM_SIZE).set(bootRom);
    mcu.bootrom = new Uint32Array(memory, 0, ROM_SIZE / 4);
    mcu.sram = new Uint8Array(memory, RAM_AT, RAM_SIZE).fill(0);
    mcu.sramView = new DataView(memory, RAM_AT, RAM_SIZE);
    mcu.flash = flash;
    mcu.flashView = new DataView(memory, FLASH_AT, FLASH_SIZE);
    mcu.core.registers = registers.fill(0);
    mcu.core.reset();
    mcu.core.PC = 0x10000000;
    mcu.clock.tick(startMs * 1e6);

    this.erase = romFunction(rom, 'RE');
    this.program = romFunction(rom, 'RP');
    // The fast core stops at an instruction that it does not know, which is where we step in.
    rom[this.erase / 2] = rom[this.program / 2] = UNDEFINED_INSTRUCTION;
    this.fast = fast;
    this.onFlashWrite = onFlashWrite;
    this.powered = true;
  }

  writeFlash() {
    const [offset, second, third] = registers;
    const erasing = registers[15] === this.erase;
    // Programming can only clear bits.
    const content = erasing
      ? new Uint8Array(second).fill(255)
      : Uint8Array.from({ length: third }, (_, i) => flash[offset + i] & this.mcu.readUint8(second + i));
    this.powered = this.onFlashWrite(offset, content);
    flash.set(this.powered ? content : content.subarray(0, content.length / 2), offset);
    registers[15] = registers[14] & ~1;
  }

  run(ms) {
    const { core, clock } = this.mcu;
    let running = true;
    clock.createAlarm(() => (running = false)).schedule(ms * 1e6);
    while (running && this.powered) {
      if (core.waiting) {
        clock.tick(clock.nanosToNextAlarm);
        continue;
      }
      if (this.fast && !core.interruptsUpdated) {
        const budget = Math.min(Math.ceil(clock.nanosToNextAlarm / NANOS_PER_CYCLE), 1e6) | 0;
        const cycles = runFast(core, budget);
        if (cycles) clock.tick(cycles * NANOS_PER_CYCLE);
        if (cycles && cycles >= budget) continue;
      }
      if (registers[15] === this.erase || registers[15] === this.program) this.writeFlash();
      else clock.tick(core.executeInstruction() * NANOS_PER_CYCLE);
    }
  }
}
