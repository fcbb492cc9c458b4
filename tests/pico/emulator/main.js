// The emulator's process: one JSON command a line comes in, one JSON answer goes out.

import { readFileSync, writeFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { Chip, deepestStack } from './chip.js';
import { flash } from './fast_core.js';
import { attachBuzzer, attachOled, attachPower, attachSerial } from './parts.js';

const GPIO_IN = 4, CORE_FIFO = [0x50, 0x58];

let chip, usb, inputs, bootNanos, polls, polledAt, hasErased, events = [];
let displayConnected = true, journal = false, writesUntilCut = Infinity;

const now = () => (chip.mcu.clock.nanos - bootNanos) / 1e6;
const emit = (kind, ...details) => events.push([kind, now(), ...details]);

function onFlashWrite(offset, content, ms) {
  emit('stall', ms);
  hasErased ||= ms > 40;
  if (journal) emit('flash', offset, Buffer.from(content).toString('hex'));
  return writesUntilCut-- > 0;
}

function onPoll() {
  if (hasErased) emit('blind', now() - polledAt);
  [polls, polledAt, hasErased] = [polls + 1, now(), false];
}

const commands = {
  boot(romPath, parts, startMs, fast, missCycles) {
    chip = new Chip(readFileSync(romPath), startMs, fast, missCycles, onFlashWrite);
    const { mcu } = chip;
    bootNanos = mcu.clock.nanos;
    writesUntilCut = Infinity;
    attachOled(mcu, parts.oled, () => displayConnected, emit);
    polls = 0;
    polledAt = 0;
    const readSio = mcu.sio.readUint32.bind(mcu.sio);
    mcu.sio.readUint32 = (offset) => {
      if (offset === GPIO_IN) onPoll();
      // A soft reset waits to hear from the second core, which is not modelled.
      return CORE_FIFO.includes(offset) ? 0xffffffff : readSio(offset);
    };
    attachBuzzer(mcu, parts.buzzer, emit);
    usb = attachSerial(mcu, emit);
    inputs = attachPower(mcu, parts.is_wireless);
  },
  run(ms, serial) {
    if (serial) usb.send(Buffer.from(serial, 'hex'));
    chip.run(ms);
  },
  pin: (pin, high) => inputs.setPin(pin, high),
  adc: (pin, reading) => inputs.setAdc(pin, reading),
  display: (connected) => (displayConnected = connected),
  reading: (reads) => usb.setReading(reads),
  journal: (on) => (journal = on),
  stack: () => emit('stack', deepestStack()),
  cut: (writes) => (writesUntilCut = writes),
  load: (path) => flash.fill(255).set(readFileSync(path)),
  save: (path) => writeFileSync(path, flash),
};

for await (const line of createInterface({ input: process.stdin })) {
  const [name, ...details] = JSON.parse(line);
  commands[name](...details);
  process.stdout.write(JSON.stringify({ now: chip ? now() : 0, powered: chip?.powered, polls, events }) + '\n');
  events = [];
}
