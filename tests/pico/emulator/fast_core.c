// Runs Thumb instructions straight on memory, many times faster than rp2040js, with the same results
// and cycle counts (test_rig.py compares the two). Whatever touches a peripheral other than the
// divider and the spinlocks is left to rp2040js. It also counts the flash cache's misses.

// GCC would merge the jumps from one instruction to the next, which are better predicted apart.
#pragma GCC optimize("no-gcse", "no-crossjumping")

#include <stddef.h>
#include <stdint.h>
#include <string.h>

typedef uint32_t u32;

// One buffer that fast_core.js shares with us. Keep the two in step.
static struct Chip {
  u32 r[16];
  u32 n, z, c, v, primask, has_pending_interrupt, in_handler;
  u32 spinlocks, dividend, divisor, quotient, remainder, divider_status;
  u32 budget, cycles, miss_cycles;
  u32 cache[1024][2];  // the lines in each set, the one used last first
  uint8_t rom[16 * 1024], ram[264 * 1024], flash[2 * 1024 * 1024];
} *chip;

enum { SP = 13, LR = 14, PC = 15 };
#define RAM 0x20000000u
#define FLASH 0x10000000u
#define SIO 0xd0000000u

// The cache has 16 KiB, two ways, and lines of 8 bytes. Returns the cycles that a read waits.
static inline u32 wait_for_flash(struct Chip *s, u32 address) {
  u32 line = address >> 3, *set = s->cache[line & 1023];
  if (__builtin_expect(set[0] == line, 1)) return 0;
  u32 other = set[1];
  set[1] = set[0], set[0] = line;
  return other == line ? 0 : s->miss_cycles;
}

// Both are NULL for an address that needs rp2040js.
static inline uint8_t *writable(struct Chip *s, u32 address) {
  return address - RAM < sizeof s->ram ? s->ram + (address - RAM) : NULL;
}

static inline uint8_t *readable(struct Chip *s, u32 address, u32 *cycles) {
  if (address - RAM < sizeof s->ram) return s->ram + (address - RAM);
  if (address - FLASH < sizeof s->flash) return *cycles += wait_for_flash(s, address), s->flash + (address - FLASH);
  return address < sizeof s->rom ? s->rom + address : NULL;
}

// The cycles of running straight from `pc` through so many bytes, without those of single instructions.
static inline u32 cost_of_run(struct Chip *s, u32 pc, u32 bytes) {
  u32 cycles = bytes / 2;
  if (pc - FLASH < sizeof s->flash)
    for (u32 address = pc & ~7u; address < pc + bytes; address += 8) cycles += wait_for_flash(s, address);
  return cycles;
}

static inline uint8_t *code_at(struct Chip *s, u32 pc) {
  if (pc - FLASH < sizeof s->flash) return s->flash + (pc - FLASH);
  return pc < sizeof s->rom ? s->rom + pc : writable(s, pc);
}

// Returns whether it knows that register of the single-cycle I/O block.
static int access_sio(struct Chip *s, u32 address, int is_write, u32 *value) {
  u32 offset = address - SIO;
  if (offset - 0x100 < 0x80) {
    u32 lock = 1u << (offset >> 2 & 31);
    if (is_write) s->spinlocks &= ~lock;
    else *value = lock & ~s->spinlocks, s->spinlocks |= lock;
    return 1;
  }
  if (!is_write) {
    if (offset == 0x70) *value = s->quotient, s->divider_status &= ~2u;
    else if (offset == 0x74) *value = s->remainder;
    else if (offset == 0x78) *value = s->divider_status;
    else if (offset == 0) *value = 0;  // the number of this core
    else return 0;
    return 1;
  }
  u32 dividend = offset & 4 ? s->dividend : *value, divisor = offset & 4 ? *value : s->divisor;
  if (offset - 0x60 >= 0x10 || !divisor) return 0;
  int64_t top = offset & 8 ? (int32_t)dividend : (int64_t)dividend;
  int64_t bottom = offset & 8 ? (int32_t)divisor : (int64_t)divisor;
  s->dividend = dividend, s->divisor = divisor, s->divider_status = 3;
  s->quotient = top / bottom, s->remainder = top % bottom;
  return 1;
}

#define WORD(at) (*(u32 *)(at))
#define HALF(at) (*(uint16_t *)(at))
#define RD r[op & 7]
#define RM r[op >> 3 & 7]
#define RN r[op >> 6 & 7]
#define RD8 r[op >> 8 & 7]
#define IMM5 (op >> 6 & 31)
#define IMM8 (op & 255)
// n and v count by their top bits, and z is the last result.
#define RESULT(to, value) ((to) = n = z = (value))
#define ADD(to, x, y, carry) \
  (a = (x), b = (y), n = z = a + b + (carry), c = ((uint64_t)a + b + (carry)) >> 32, v = (a ^ n) & (b ^ n), (to) = n)
#define LOAD(type, address, to) \
  a = (address); \
  if (!(a % sizeof(type)) && (at = readable(s, a, &cycles))) (to) = *(type *)at, cycles++; \
  else if (sizeof(type) < 4 || !access_sio(s, a, 0, &(to))) goto leave; \
  NEXT
#define STORE(type, address, from) \
  a = (address); \
  if (!(a % sizeof(type)) && (at = writable(s, a))) *(type *)at = (from), cycles++; \
  else if (sizeof(type) < 4 || !access_sio(s, a, 1, &(from))) goto leave; \
  NEXT
#define BRANCH_IF(yes, no, holds) \
  yes: if (holds) JUMP(HERE + 4 + 2 * (int8_t)op, 1); NEXT; \
  no: if (!(holds)) JUMP(HERE + 4 + 2 * (int8_t)op, 1); NEXT;
// Each instruction jumps to the next one's label itself, which takes a fifth less time than a switch.
#define DISPATCH op = HALF(code); goto *labels[op >> 6]
#define NEXT do { code += 2; DISPATCH; } while (0)
// `pc` and `start` are where the last jump led. Only a jump adds up the cycles and looks at the budget.
#define HERE (pc + (u32)(code - start))
#define JUMP(target, extra) do { \
    a = (target) & ~1u, cycles += (extra) + cost_of_run(s, pc, code + 2 - start), pc = a; \
    if (cycles >= budget || !(start = code = code_at(s, pc))) goto stop; \
    DISPATCH; \
  } while (0)
// A label serves a range of an instruction's top byte, or of the data-processing opcodes.
#define BYTES(first, last, label) [4 * (first) ... 4 * (last) + 3] = &&label
#define ALU(first, last, label) [0x100 + (first) ... 0x100 + (last)] = &&label

// Runs up to the first jump after `budget` cycles, or up to an instruction that it leaves alone.
static void run(struct Chip *s) {
  u32 r[16], pc = s->r[PC] & ~1u, cycles = 0, budget = s->budget, n = s->n, z = s->z, c = s->c, v = s->v;
  u32 op, a, b, unused, *d;
  uint8_t *start = code_at(s, pc), *code = start, *at;
  memcpy(r, s->r, sizeof r);
  static void *const labels[1024] = {
    [0 ... 1023] = &&leave,
    BYTES(0x00, 0x07, lsl), BYTES(0x08, 0x0f, lsr), BYTES(0x10, 0x17, asr), BYTES(0x18, 0x19, add),
    BYTES(0x1a, 0x1b, sub), BYTES(0x1c, 0x1d, add3), BYTES(0x1e, 0x1f, sub3), BYTES(0x20, 0x27, mov8),
    BYTES(0x28, 0x2f, cmp8), BYTES(0x30, 0x37, add8), BYTES(0x38, 0x3f, sub8), ALU(0, 0, ands),
    ALU(1, 1, eors), ALU(2, 4, shift), ALU(5, 5, adcs), ALU(6, 6, sbcs),
    ALU(8, 8, tst), ALU(9, 9, rsbs), ALU(10, 10, cmp), ALU(11, 11, cmn),
    ALU(12, 12, orrs), ALU(13, 13, muls), ALU(14, 14, bics), ALU(15, 15, mvns),
    BYTES(0x44, 0x46, high), BYTES(0x47, 0x47, bx), BYTES(0x48, 0x4f, ldr_pc), BYTES(0x50, 0x51, str),
    BYTES(0x52, 0x53, strh), BYTES(0x54, 0x55, strb), BYTES(0x56, 0x57, ldrsb), BYTES(0x58, 0x59, ldr),
    BYTES(0x5a, 0x5b, ldrh), BYTES(0x5c, 0x5d, ldrb), BYTES(0x5e, 0x5f, ldrsh), BYTES(0x60, 0x67, str5),
    BYTES(0x68, 0x6f, ldr5), BYTES(0x70, 0x77, strb5), BYTES(0x78, 0x7f, ldrb5), BYTES(0x80, 0x87, strh5),
    BYTES(0x88, 0x8f, ldrh5), BYTES(0x90, 0x97, str_sp), BYTES(0x98, 0x9f, ldr_sp), BYTES(0xa0, 0xa7, adr),
    BYTES(0xa8, 0xaf, add_sp), BYTES(0xb0, 0xb0, move_sp), BYTES(0xb2, 0xb2, extend), BYTES(0xb4, 0xb5, push),
    BYTES(0xb6, 0xb6, cps), BYTES(0xbc, 0xbd, pop), BYTES(0xc0, 0xcf, many), BYTES(0xe0, 0xe7, always),
    BYTES(0xf0, 0xf7, wide), BYTES(0xd0, 0xd0, beq), BYTES(0xd1, 0xd1, bne), BYTES(0xd2, 0xd2, bcs),
    BYTES(0xd3, 0xd3, bcc), BYTES(0xd4, 0xd4, bmi), BYTES(0xd5, 0xd5, bpl), BYTES(0xd6, 0xd6, bvs),
    BYTES(0xd7, 0xd7, bvc), BYTES(0xd8, 0xd8, bhi), BYTES(0xd9, 0xd9, bls), BYTES(0xda, 0xda, bge),
    BYTES(0xdb, 0xdb, blt), BYTES(0xdc, 0xdc, bgt), BYTES(0xdd, 0xdd, ble),
  };
  if (!code) goto stop;
  DISPATCH;
  lsl: if (IMM5) c = RM >> (32 - IMM5) & 1; RESULT(RD, RM << IMM5); NEXT;
  lsr: b = (IMM5 - 1) & 31, c = RM >> b & 1, RESULT(RD, RM >> b >> 1); NEXT;
  asr: b = (IMM5 - 1) & 31, c = RM >> b & 1, RESULT(RD, (int32_t)RM >> b >> 1); NEXT;
  add: ADD(RD, RM, RN, 0); NEXT;
  sub: ADD(RD, RM, ~RN, 1); NEXT;
  add3: ADD(RD, RM, op >> 6 & 7, 0); NEXT;
  sub3: ADD(RD, RM, ~(op >> 6 & 7), 1); NEXT;
  mov8: RESULT(RD8, IMM8); NEXT;
  cmp8: ADD(unused, RD8, ~IMM8, 1); NEXT;
  add8: ADD(RD8, RD8, IMM8, 0); NEXT;
  sub8: ADD(RD8, RD8, ~IMM8, 1); NEXT;
  ands: RESULT(RD, RD & RM); NEXT;
  eors: RESULT(RD, RD ^ RM); NEXT;
  shift:  // shifts by a register
    if (RM & 0xe0) goto leave;
    b = RM & 31;
    if (op >> 6 == 0x102) c = b ? RD >> (32 - b) & 1 : c, RESULT(RD, RD << b);
    else c = RD >> ((b - 1) & 31) & 1, RESULT(RD, op & 0x100 ? (u32)((int32_t)RD >> b) : RD >> b);
    NEXT;
  adcs: ADD(RD, RD, RM, c); NEXT;
  sbcs: ADD(RD, RD, ~RM, c); NEXT;
  tst: RESULT(unused, RD & RM); NEXT;
  rsbs: ADD(RD, 0, ~RM, 1); NEXT;
  cmp: ADD(unused, RD, ~RM, 1); NEXT;
  cmn: ADD(unused, RD, RM, 0); NEXT;
  orrs: RESULT(RD, RD | RM); NEXT;
  muls: RESULT(RD, RD * RM); NEXT;
  bics: RESULT(RD, RD & ~RM); NEXT;
  mvns: RESULT(RD, ~RM); NEXT;
  high:  // ADD, CMP and MOV with high registers
    d = &r[(op & 7) | (op >> 4 & 8)], b = r[op >> 3 & 15];
    if ((op >> 3 & 15) == PC || d == &r[SP] || (d == &r[PC] && op >> 8 != 0x46)) goto leave;
    if (d == &r[PC]) JUMP(b, 1);
    if (op >> 8 == 0x45) ADD(unused, *d, ~b, 1);
    else *d = op >> 8 == 0x46 ? b : *d + b;
    NEXT;
  bx:  // BX, BLX
    b = r[op >> 3 & 15];
    if ((op >> 3 & 15) == PC || b >> 31) goto leave;
    if (op & 0x80) r[LR] = HERE + 3;
    JUMP(b, 1);
  ldr_pc: LOAD(u32, ((HERE + 4) & ~3u) + 4 * IMM8, RD8);
  str: STORE(u32, RM + RN, RD);
  strh: STORE(uint16_t, RM + RN, RD);
  strb: STORE(uint8_t, RM + RN, RD);
  ldrsb: LOAD(int8_t, RM + RN, RD);
  ldr: LOAD(u32, RM + RN, RD);
  ldrh: LOAD(uint16_t, RM + RN, RD);
  ldrb: LOAD(uint8_t, RM + RN, RD);
  ldrsh: LOAD(int16_t, RM + RN, RD);
  str5: STORE(u32, RM + 4 * IMM5, RD);
  ldr5: LOAD(u32, RM + 4 * IMM5, RD);
  strb5: STORE(uint8_t, RM + IMM5, RD);
  ldrb5: LOAD(uint8_t, RM + IMM5, RD);
  strh5: STORE(uint16_t, RM + 2 * IMM5, RD);
  ldrh5: LOAD(uint16_t, RM + 2 * IMM5, RD);
  str_sp: STORE(u32, r[SP] + 4 * IMM8, RD8);
  ldr_sp: LOAD(u32, r[SP] + 4 * IMM8, RD8);
  adr: RD8 = (HERE & ~3u) + 4 + 4 * IMM8; NEXT;
  add_sp: RD8 = r[SP] + 4 * IMM8; NEXT;
  move_sp: r[SP] += op & 0x80 ? -4 * (op & 127) : 4 * (op & 127); NEXT;
  extend:  // SXTH, SXTB, UXTH, UXTB
    b = op & 0x40 ? 24 : 16, RD = op & 0x80 ? RM << b >> b : (u32)((int32_t)(RM << b) >> b);
    NEXT;
  push:  // PUSH
    if (!(at = writable(s, r[SP] - 36))) goto leave;
    at += 36;
    if (op & 0x100) WORD(at -= 4) = r[LR], r[SP] -= 4;
    for (int i = 7; i >= 0; i--)
      if (op >> i & 1) WORD(at -= 4) = r[i], r[SP] -= 4, cycles++;
    NEXT;
  cps:  // CPSID, CPSIE
    if (op != 0xb672 && (op != 0xb662 || s->has_pending_interrupt)) goto leave;
    s->primask = op >> 4 & 1;
    NEXT;
  pop:  // POP
    if (!(at = writable(s, r[SP])) || (op & 0x100 && s->in_handler)) goto leave;
    for (int i = 0; i < 8; i++)
      if (op >> i & 1) r[i] = WORD(at), at += 4, r[SP] += 4, cycles++;
    if (!(op & 0x100)) NEXT;
    r[SP] += 4;
    JUMP(WORD(at), 2);
  many:  // STM, LDM
    a = RD8;
    if (a & 3 || !writable(s, a + 32) || !(at = writable(s, a))) goto leave;
    for (int i = 0; i < 8; i++) {
      if (!(op >> i & 1)) continue;
      if (op & 0x800) r[i] = WORD(at);
      else WORD(at) = r[i];
      at += 4, a += 4, cycles++;
    }
    if (!(op >> (op >> 8 & 7) & 1)) RD8 = a;
    NEXT;
  BRANCH_IF(beq, bne, !z)
  BRANCH_IF(bcs, bcc, c)
  BRANCH_IF(bmi, bpl, n >> 31)
  BRANCH_IF(bvs, bvc, v >> 31)
  BRANCH_IF(bhi, bls, c && z)
  BRANCH_IF(bge, blt, !((n ^ v) >> 31))
  BRANCH_IF(bgt, ble, !((n ^ v) >> 31) && z)
  always: JUMP(HERE + 4 + ((int32_t)(op << 21) >> 20), 1);
  wide:  // two halves
    b = HALF(code + 2);
    if (b >> 11 == 31) {  // BL
      code += 2, r[LR] = HERE + 3;
      JUMP(HERE + 2 + ((int32_t)(op << 21) >> 9) + 2 * (b & 0x7ff), 1);
    }
    if (op == 0xf3ef && (b & 0xf8ff) == 0x8010) r[b >> 8 & 7] = s->primask;                       // MRS
    else if (op >> 3 == 0x1e70 && b == 0x8810 && !s->has_pending_interrupt) s->primask = RD & 1;  // MSR
    else if (op != 0xf3bf || b >> 4 != 0x8f5) goto leave;                                       // DMB
    code += 2, cycles++;
    NEXT;
leave:
  cycles += cost_of_run(s, pc, code - start), pc = HERE;
stop:
  (void)unused;
  r[PC] = pc;
  memcpy(s->r, r, sizeof r);
  s->n = n, s->z = z, s->c = c, s->v = v, s->cycles = cycles;
}

// As much of Node-API as we use, so that Node's headers need not be installed.
typedef void *(*Callback)(void *env, void *info);
int napi_create_function(void *env, const char *name, size_t length, Callback, void *data, void **result);
int napi_create_arraybuffer(void *env, size_t size, void **data, void **result);
int napi_set_named_property(void *env, void *object, const char *name, void *value);

static void *run_for_node(void *env, void *info) {
  run(chip);
  return NULL;
}

void *napi_register_module_v1(void *env, void *exports) {
  void *memory, *function;
  napi_create_arraybuffer(env, sizeof *chip, (void **)&chip, &memory);
  napi_create_function(env, "run", 3, run_for_node, NULL, &function);
  napi_set_named_property(env, exports, "memory", memory);
  napi_set_named_property(env, exports, "run", function);
  return exports;
}
