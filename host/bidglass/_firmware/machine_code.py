"""The solver's two committed files of machine code. `make solver` runs this to make them."""

import ast
import hashlib
import struct
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

from bidglass._firmware.inliner import is_viper
from bidglass._firmware.prepare import prepared
from bidglass._firmware.sources import modules
from bidglass._firmware.to_c import UntranslatableError, to_c
from bidglass._formats.text import DATA

SOLVER = "shared_rules.robots.solver"
_FLAGS = (
    "-fwrapv -fno-strict-aliasing -ffreestanding -fno-builtin -nostdlib -g0 -s -fno-sanitize=all "
    "-fno-stack-protector -fomit-frame-pointer -Werror=uninitialized"
)
# One section at 0, with the entry first. Data would tie the code to an address, so it is an error.
_FLAT = """
SECTIONS {
    .text 0 : { *(.text.first) *(.text*) }
    /DISCARD/ : { *(.ARM.exidx*) *(.rodata*) *(.data*) *(.bss*) }
}
"""
# MicroPython passes the buffer once for each view.
_ARM_ENTRY = """
__attribute__((section(".text.first")))
void work(unsigned char *u8, int *u32, unsigned short *u16, int *state) { f_work(u8, state); }
"""
_WASM_ENTRY = """
__attribute__((export_name("work")))
void work(unsigned char *buffer, int *state) { f_work(buffer, state); }
__attribute__((export_name("sweep")))
void sweep(unsigned char *buffer, int *state) { f_sweep(buffer, state); }
"""
_DIGEST_SIZE = 16
_DIGEST_SECTION = b"\0" + bytes([7 + _DIGEST_SIZE]) + b"\6source"  # WebAssembly passes over it


def viper_functions(module: str) -> list[ast.FunctionDef]:
    statements = ast.parse(prepared(module)).body
    return [each for each in statements if isinstance(each, ast.FunctionDef) and is_viper(each)]


def _text_section(elf: bytes) -> bytes:
    """The code in an ELF file. The linker's script puts no other section before it."""
    (sections,) = struct.unpack_from("<I", elf, 32)
    start, size = struct.unpack_from("<II", elf, sections + 40 + 16)
    return elf[start : start + size]


@dataclass(frozen=True)
class Machine:
    """A target of the compiler.

    Its committed file ends with a digest of all that the code was made from.
    """

    path: Path
    entry: str
    flags: str

    def source(self) -> str:
        functions = [each for module in modules(SOLVER) for each in viper_functions(module)]
        return to_c(functions) + self.entry

    def digest(self) -> bytes:
        made_from = self.source() + _FLAGS + self.flags + _FLAT
        return hashlib.sha256(made_from.encode()).digest()[:_DIGEST_SIZE]

    def compiled(self) -> bytes:
        with tempfile.TemporaryDirectory() as folder:
            Path(folder, "solver.c").write_text(self.source())
            Path(folder, "flat.ld").write_text(_FLAT)
            words = f"-m ziglang cc {_FLAGS} {self.flags} -o solver solver.c".split()
            subprocess.run([sys.executable, *words], cwd=folder, check=True)
            code = Path(folder, "solver").read_bytes()
        return (_text_section(code) if self is ARM else code + _DIGEST_SECTION) + self.digest()


ARM = Machine(
    DATA / "solver.thumb",
    _ARM_ENTRY,
    "-target thumb-freestanding-eabi -mcpu=cortex_m0plus -Os -fno-jump-tables -T flat.ld -Wl,-e,work",
)
# The tasks stay separate functions, as wasmtime makes slower code of one that holds them all.
WASM = Machine(
    DATA / "solver.wasm",
    _WASM_ENTRY,
    "-target wasm32-freestanding -mcpu=mvp+sign_ext -O3 -fno-inline-functions "
    "-Wl,--no-entry -Wl,--import-memory -Wl,-z,stack-size=16",
)


def arm_module() -> str:
    """The module that stands in for tasks.py on the Pico.

    It carries the machine code as an assembler function's data. `bl` serves as a long jump, as the
    function has saved its return address.
    """
    code = ARM.path.read_bytes()[:-_DIGEST_SIZE]
    rows = [code[at : at + 64] for at in range(0, len(code), 64)]
    data = [
        f"data(2, {', '.join(str(n) for (n,) in struct.iter_unpack('<H', row))})" for row in rows
    ]
    body = ["bl(start)", "align(4)", "label(entry)", *data, "label(start)", "bl(entry)"]
    return "\n    ".join(["@micropython.asm_thumb\ndef work(r0, r1, r2, r3):", *body])


if __name__ == "__main__":
    try:
        for machine in (ARM, WASM):
            print(f"Wrote {machine.path.write_bytes(machine.compiled()):,} bytes to {machine.path}")
    except UntranslatableError as error:
        sys.exit(str(error))
