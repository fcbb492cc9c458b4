// What is wired to the chip. Each part reports through `emit(kind, ...details)`.

import { GPIOPinState, USBCDC } from 'rp2040js';

const hex = (list) => Buffer.from(list).toString('hex');
const SPI_FUNCTION = 1, I2C_FUNCTION = 3, PWM_FUNCTION = 4;

/** A pin that nothing drives is low: the chip starts with its pull-downs on. */
const isHigh = (mcu, pin) => mcu.gpio[pin].value === GPIOPinState.High;

/** The display hears only what really leaves the chip on its own pins. */
export function attachOled(mcu, { pins, address }, isConnected, emit) {
  const isAwake = () => isConnected() && (!('reset' in pins) || isHigh(mcu, pins.reset));
  // Which signal of which bus a pin can carry follows from its number.
  const carries = (pin, busFunction, place) => pin % 4 === place && mcu.gpio[pin].functionSelect === busFunction;
  const carriesSpi = (pin, bus, signal) => ((pin >> 3) & 1) === bus && carries(pin, SPI_FUNCTION, signal);
  if ('reset' in pins) mcu.gpio[pins.reset].addListener(() => isHigh(mcu, pins.reset) || emit('reset'));
  for (const bus of [0, 1]) {
    const onI2c = () => carries(pins.sda, I2C_FUNCTION, 2 * bus) && carries(pins.scl, I2C_FUNCTION, 2 * bus + 1);
    const onSpi = () => carriesSpi(pins.sck, bus, 2) && carriesSpi(pins.mosi, bus, 3);
    attachI2c(mcu, bus, (called) => called === address && isAwake() && onI2c(), emit);
    attachSpi(mcu, bus, pins, () => isAwake() && onSpi(), emit);
  }
}

/** A display on I2C. Each byte takes its nine clocks, which rp2040js leaves out. */
function attachI2c(mcu, bus, answers, emit) {
  const i2c = mcu.i2c[bus];
  let message = [], finish;
  const alarm = mcu.clock.createAlarm(() => finish());
  const afterOneByte = (then) => {
    finish = then;
    alarm.schedule((9 * (i2c.fsClockHighPeriod + i2c.fsClockLowPeriod) * 1e9) / mcu.clkSys);
  };
  // The CPU polls until the byte is out. Jumping to that moment is the same, and much quicker.
  const read = i2c.readUint32.bind(i2c);
  i2c.readUint32 = (offset) => {
    if (i2c.busy) mcu.clock.tick(mcu.clock.nanosToNextAlarm);
    return read(offset);
  };
  i2c.onConnect = (address) => afterOneByte(() => i2c.completeConnect(answers(address)));
  i2c.onWriteByte = (byte) => {
    message.push(byte);
    afterOneByte(() => i2c.completeWrite(true));
  };
  i2c.onStop = () => {
    if (message.length) emit('i2c', hex(message));
    message = [];
    i2c.completeStop();
  };
}

/** A display on SPI: a transfer ends when chip select goes high. */
function attachSpi(mcu, bus, { dc, cs }, hears, emit) {
  const spi = mcu.spi[bus];
  let message = [], isData = false;
  const alarm = mcu.clock.createAlarm(() => spi.completeTransmit(0));
  spi.onTransmit = (byte) => {
    if (hears() && !isHigh(mcu, cs)) {
      message.push(byte);
      isData = isHigh(mcu, dc);
    }
    alarm.schedule(Math.ceil(8e9 / spi.clockFrequency));
  };
  mcu.gpio[cs]?.addListener(() => {
    if (message.length) emit('spi', hex(message), isData);
    message = [];
  });
}

/** Reads the pitch off the PWM's registers whenever they change. */
export function attachBuzzer(mcu, pin, emit) {
  const channel = mcu.pwm.channels[(pin >> 1) & 7];
  const write = channel.writeRegister.bind(channel);
  let sounding = 0;
  const settled = mcu.clock.createAlarm(() => {
    const duty = pin & 1 ? channel.cc >>> 16 : channel.cc & 0xffff;
    const on = duty && channel.csr & 1 && mcu.gpio[pin].functionSelect === PWM_FUNCTION;
    const pitch = on ? Math.round(mcu.clkSys / (channel.div / 16) / (channel.top + 1)) : 0;
    if (pitch !== sounding) emit('tone', (sounding = pitch));
  });
  channel.writeRegister = (offset, value) => {
    write(offset, value);
    settled.schedule(200_000);
  };
  // Nothing listens to the pin itself, and its edges would keep the emulator busy.
  channel.alarmA.enable = channel.alarmB.enable = channel.alarmBottom.enable = false;
}

/** The pins that tell of the power. GP24 stands for the cable, also where a Pico W cannot read it. */
export function attachPower(mcu, isWireless) {
  const [SIE_STATUS, SUSPENDED, GATED_OFF] = [0x50, 1 << 4, 37];
  const readings = [0, 0, 0, 0];
  let isPlugged = true;
  const read = mcu.usbCtrl.readUint32.bind(mcu.usbCtrl);
  mcu.usbCtrl.readUint32 = (offset) => read(offset) | (offset === SIE_STATUS && !isPlugged ? SUSPENDED : 0);
  const settle = () => {
    const isGatedOff = isWireless && !isHigh(mcu, 25);
    readings.forEach((reading, at) => (mcu.adc.channelValues[at] = at === 3 && isGatedOff ? GATED_OFF : reading));
  };
  mcu.gpio[25].addListener(settle);
  return {
    setPin(pin, high) {
      if (pin === 24) isPlugged = high;
      mcu.gpio[pin].setInputValue(high && !(isWireless && pin === 24));
    },
    setAdc(pin, reading) {
      readings[pin - 26] = reading >> 4;
      settle();
    },
  };
}

/** USB serial. `send` gives the chip bytes; with `setReading(false)`, the host takes no more of its. */
export function attachSerial(mcu, emit) {
  const cdc = new USBCDC(mcu.usbCtrl);
  let waiting = Buffer.alloc(0), room = 0;
  // rp2040js answers every read at once, even with nothing, and the interrupts starve the CPU.
  const deliver = () => {
    if (!room || !waiting.length) return;
    mcu.usbCtrl.endpointReadDone(cdc.outEndpoint, waiting.subarray(0, room));
    waiting = waiting.subarray(room);
    room = 0;
  };
  mcu.usbCtrl.onEndpointRead = (endpoint, size) => {
    if (endpoint !== cdc.outEndpoint) return;
    room = size;
    deliver();
  };
  cdc.onSerialData = (data) => emit('serial', hex(data));
  // The chip keeps a packet in its buffer until it hears that the host has taken the one before.
  const taken = mcu.usbCtrl.indicateBufferReady.bind(mcu.usbCtrl);
  let isReading = true, isHeld = false;
  mcu.usbCtrl.indicateBufferReady = (endpoint, out) => {
    if (isReading || out || endpoint !== cdc.inEndpoint) taken(endpoint, out);
    else isHeld = true;
  };
  return {
    send(data) {
      waiting = Buffer.concat([waiting, data]);
      deliver();
    },
    setReading(reads) {
      isReading = reads;
      if (reads && isHeld) taken(cdc.inEndpoint, false);
      isHeld &&= !reads;
    },
  };
}
