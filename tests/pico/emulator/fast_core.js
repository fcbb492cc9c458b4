// Runs the common Thumb instructions straight on memory, several times faster than rp2040js,
// with the same results and cycle counts (test_rig.py compares the two). Whatever touches a
// peripheral, or is rare, is left to rp2040js.

export const ROM_SIZE = 0x4000;
export const RAM_AT = 0x10000, RAM_SIZE = 264 * 1024;
export const FLASH_AT = 0x100000, FLASH_SIZE = 2 * 1024 * 1024;

// One chip runs in a process at a time; constant arrays let the JIT drop its checks.
export const memory = new ArrayBuffer(FLASH_AT + FLASH_SIZE);
const bytes = new Uint8Array(memory);
const halves = new Uint16Array(memory);
const words = new Int32Array(memory);
const r = new Int32Array(16);
export const registers = new Uint32Array(r.buffer);

// Both give an offset into `memory`, or -1 for an address that needs rp2040js.
const writable = (address) => ((address - 0x20000000) >>> 0 < RAM_SIZE ? (address - 0x20000000 + RAM_AT) | 0 : -1);
function readable(address) {
  if ((address - 0x20000000) >>> 0 < RAM_SIZE) return (address - 0x20000000 + RAM_AT) | 0;
  if ((address - 0x10000000) >>> 0 < FLASH_SIZE) return (address - 0x10000000 + FLASH_AT) | 0;
  return address >>> 0 < ROM_SIZE ? address : -1;
}

const LDRSB = 3, LDR = 4, LDRH = 5, LDRB = 6, STR = 0, STRH = 1, STRB = 2;

/** Runs for `budget` cycles or up to an instruction that it leaves alone; returns the cycles. */
export function runFast(core, budget) {
  let pc = r[15] & ~1, cycles = 0;
  let n = core.N ? -1 : 0, z = core.Z ? 0 : 1, c = core.C ? 1 : 0, v = core.V ? -1 : 0;
  run: while (cycles < budget) {
    const at = readable(pc);
    if (at < 0) break;
    const op = halves[at >> 1];
    let d = op & 7, next = (pc + 2) | 0, cost = 1;
    // An instruction that ends in an addition or a memory access only sets these up.
    let a = 0, b = 0, carry = -1, access = -1;
    switch (op >> 11) {
      case 0: // LSLS immediate
        a = r[(op >> 3) & 7]; b = (op >> 6) & 31;
        if (b) c = (a >>> (32 - b)) & 1;
        r[d] = n = z = a << b;
        break;
      case 1: case 2: // LSRS, ASRS immediate
        a = r[(op >> 3) & 7]; b = (op >> 6) & 31;
        if (!b) break run;
        c = (a >> (b - 1)) & 1;
        r[d] = n = z = op & 0x1000 ? a >> b : (a >>> b) | 0;
        break;
      case 3: // ADDS, SUBS
        a = r[(op >> 3) & 7]; b = op & 0x400 ? (op >> 6) & 7 : r[(op >> 6) & 7];
        carry = (op >> 9) & 1; b ^= -carry;
        break;
      case 4: r[(op >> 8) & 7] = n = z = op & 255; break; // MOVS
      case 5: a = r[(op >> 8) & 7]; b = ~(op & 255); carry = 1; d = -1; break; // CMP
      case 6: d = (op >> 8) & 7; a = r[d]; b = op & 255; carry = 0; break; // ADDS
      case 7: d = (op >> 8) & 7; a = r[d]; b = ~(op & 255); carry = 1; break; // SUBS
      case 8:
        if (op & 0x400) { // high registers
          const m = (op >> 3) & 15, kind = (op >> 8) & 3;
          d |= (op >> 4) & 8; b = r[m];
          if (m === 15 || (kind !== 3 && d === 13)) break run;
          if (kind === 3) { // BX, BLX
            if (b < 0) break run;
            if (op & 0x80) r[14] = next | 1;
            next = b & ~1; cost = 2;
          } else if (d === 15) {
            if (kind !== 2) break run;
            next = b & ~1; cost = 2;
          } else if (kind === 1) { a = r[d]; b = ~b; carry = 1; d = -1; }
          else r[d] = kind ? b : (r[d] + b) | 0;
          break;
        }
        a = r[d]; b = r[(op >> 3) & 7];
        switch ((op >> 6) & 15) {
          case 0: r[d] = n = z = a & b; break;
          case 1: r[d] = n = z = a ^ b; break;
          case 2:
            if (b & 0xe0) break run;
            if (b & 31) c = (a >>> (32 - (b & 31))) & 1;
            r[d] = n = z = a << b;
            break;
          case 3: case 4:
            if (b & 0xe0) break run;
            c = (a >> (b - 1)) & 1;
            r[d] = n = z = op & 0x100 ? a >> b : (a >>> b) | 0;
            break;
          case 5: carry = c; break; // ADCS
          case 6: b = ~b; carry = c; break; // SBCS
          case 7: break run;
          case 8: n = z = a & b; break; // TST
          case 9: a = 0; b = ~b; carry = 1; break; // RSBS
          case 10: b = ~b; carry = 1; d = -1; break; // CMP
          case 11: carry = 0; d = -1; break; // CMN
          case 12: r[d] = n = z = a | b; break;
          case 13: r[d] = n = z = Math.imul(a, b); break;
          case 14: r[d] = n = z = a & ~b; break;
          default: r[d] = n = z = ~b;
        }
        break;
      case 9: d = (op >> 8) & 7; a = (((pc + 4) & ~3) + ((op & 255) << 2)) | 0; access = LDR; break;
      case 10: case 11: a = (r[(op >> 3) & 7] + r[(op >> 6) & 7]) | 0; access = (op >> 9) & 7; break;
      case 12: case 13: a = (r[(op >> 3) & 7] + ((op >> 4) & 124)) | 0; access = op & 0x800 ? LDR : STR; break;
      case 14: case 15: a = (r[(op >> 3) & 7] + ((op >> 6) & 31)) | 0; access = op & 0x800 ? LDRB : STRB; break;
      case 16: case 17: a = (r[(op >> 3) & 7] + ((op >> 5) & 62)) | 0; access = op & 0x800 ? LDRH : STRH; break;
      case 18: case 19: d = (op >> 8) & 7; a = (r[13] + ((op & 255) << 2)) | 0; access = op & 0x800 ? LDR : STR; break;
      case 21: r[(op >> 8) & 7] = r[13] + ((op & 255) << 2); break; // ADD from SP
      case 22:
        if ((op & 0x700) === 0) r[13] += op & 0x80 ? -((op & 127) << 2) : (op & 127) << 2;
        else if ((op & 0x700) === 0x200) { // SXTH, SXTB, UXTH, UXTB
          b = op & 0x40 ? 24 : 16; a = r[(op >> 3) & 7] << b;
          r[d] = op & 0x80 ? a >>> b : a >> b;
        } else if ((op & 0x600) === 0x400) { // PUSH
          a = writable((r[13] - 36) | 0);
          if (a < 0) break run;
          b = a = (a + 36) >> 2;
          if (op & 0x100) words[--a] = r[14];
          for (let i = 7; i >= 0; i--) if (op & (1 << i)) { words[--a] = r[i]; cost++; }
          r[13] -= (b - a) << 2;
        } else break run;
        break;
      case 23: // POP
        b = a = writable(r[13]) >> 2;
        if ((op & 0x600) !== 0x400 || a < 0 || (op & 0x100 && core.currentMode)) break run;
        for (let i = 0; i < 8; i++) if (op & (1 << i)) { r[i] = words[a++]; cost++; }
        if (op & 0x100) { next = words[a++] & ~1; cost += 2; }
        r[13] += (a - b) << 2;
        break;
      case 26: case 27: { // conditional branch
        let holds;
        switch ((op >> 9) & 7) {
          case 0: holds = z === 0; break;
          case 1: holds = c !== 0; break;
          case 2: holds = n < 0; break;
          case 3: holds = v < 0; break;
          case 4: holds = c !== 0 && z !== 0; break;
          case 5: holds = (n ^ v) >= 0; break;
          case 6: holds = (n ^ v) >= 0 && z !== 0; break;
          default: break run;
        }
        if (holds !== ((op & 0x100) !== 0)) { next = (pc + 4 + ((op << 24) >> 23)) | 0; cost = 2; }
        break;
      }
      case 28: next = (pc + 4 + ((op << 21) >> 20)) | 0; cost = 2; break; // B
      case 30: // BL, within 4 MB
        b = halves[(at >> 1) + 1];
        if (b >> 11 !== 31) break run;
        r[14] = (pc + 4) | 1;
        next = (pc + 4 + ((op << 21) >> 9) + ((b & 0x7ff) << 1)) | 0; cost = 3;
        break;
      default: break run;
    }
    if (carry >= 0) {
      n = z = (a + b + carry) | 0;
      c = ((a & b) | ((a | b) & ~n)) >>> 31;
      v = (a ^ n) & (b ^ n);
      if (d >= 0) r[d] = n;
    } else if (access >= 0) {
      b = access > STRB ? readable(a) : writable(a);
      if (b < 0) break;
      switch (access) {
        case LDR: if (b & 3) break run; r[d] = words[b >> 2]; break;
        case STR: if (b & 3) break run; words[b >> 2] = r[d]; break;
        case LDRB: r[d] = bytes[b]; break;
        case STRB: bytes[b] = r[d]; break;
        case LDRSB: r[d] = (bytes[b] << 24) >> 24; break;
        case LDRH: if (b & 1) break run; r[d] = halves[b >> 1]; break;
        case STRH: if (b & 1) break run; halves[b >> 1] = r[d]; break;
        default: if (b & 1) break run; r[d] = (halves[b >> 1] << 16) >> 16;
      }
      cost = 2;
    }
    pc = next;
    cycles = (cycles + cost) | 0;
  }
  r[15] = pc;
  core.N = n < 0; core.Z = z === 0; core.C = c !== 0; core.V = v < 0;
  return cycles;
}
