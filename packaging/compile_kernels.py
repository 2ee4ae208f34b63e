"""Compile the games' kernels into resources/: `python packaging/compile_kernels.py [GAME...] [--checked]`.

Numba takes longer over a kernel than anyone should wait, so it runs here and not on a user's machine. What it leaves is
optimised LLVM bitcode for any 64-bit processor. With `--checked`, every index is checked: for trials, not to commit.
"""

import dis
import os
import sys
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from ctypes import sizeof
from functools import cache, partial
from hashlib import blake2b
from importlib import import_module
from pathlib import Path
from types import FunctionType
from typing import Any

from boardgames_qt.native.loader import bitcode_path

ROOT = Path(__file__).resolve().parent.parent
PACKAGE = ROOT / "boardgames_qt"
#: All that a kernel may need of the process that it is loaded into.
BORROWED = ("llvm.",)


def games() -> list[str]:
    return sorted(path.parts[-3] for path in PACKAGE.glob("games/*/advice/kernel"))


def _has_own_search(game: str) -> bool:
    return (PACKAGE / "games" / game / "advice" / "kernel" / "entries.py").exists()


def _entries(game: str) -> Any:
    """A competitive game's are the shared kernel's, imported with the game's model in place of the stand-in."""
    own, shared = f"boardgames_qt.games.{game}.advice.kernel", "boardgames_qt.contest.kernel"
    if _has_own_search(game):
        return import_module(f"{own}.entries").ENTRIES
    room, model = import_module(f"{shared}.model"), import_module(f"{own}.model")
    for name in ("Position", "Signs", "TableSigns", "RivalSigns", "ThingSigns", "RIVALS", "THINGS"):
        size: Any = int if name.isupper() else sizeof
        if size(getattr(model, name)) > size(getattr(room, name)):
            raise SystemExit(f"{game}'s {name} is larger than {shared}.model allows")
    sys.modules[f"{shared}.model"] = model
    return import_module(f"{shared}.entries").ENTRIES


def stamp(game: str) -> str:
    """A digest of the kernel's source. It names a symbol in the bitcode, so a test can tell that it is fresh."""
    sources = sorted((PACKAGE / "games" / game / "advice" / "kernel").glob("*.py"))
    if not _has_own_search(game):
        sources += sorted((PACKAGE / "contest" / "kernel").glob("*.py"))
    sources += [
        PACKAGE / "native" / "layouts.py",
        PACKAGE / "native" / "odds.py",
        ROOT / "packaging" / "kernel_primitives.py",
    ]
    text = "".join(path.read_text("utf-8") for path in sources)
    return "kernel_" + blake2b(text.encode(), digest_size=12).hexdigest()


def build(game: str, *, checked: bool) -> bytes:
    # Numba would optimise each function again with every caller. Once, at the end, is quicker and does better.
    os.environ.update(NUMBA_OPT="0", NUMBA_CPU_NAME="generic", NUMBA_CPU_FEATURES="")
    import kernel_primitives
    import llvmlite.binding as llvm
    from numba import njit

    @cache
    def translated(function: Callable[..., Any]) -> Any:
        """Callees first, each for the one signature that its annotations give."""
        if function in kernel_primitives.TWINS:
            return kernel_primitives.TWINS[function]
        names = dict(function.__globals__)
        for name in (each.argval for each in dis.get_instructions(function) if each.opname == "LOAD_GLOBAL"):
            if isinstance(names.get(name), FunctionType):
                names[name] = translated(names[name])
        *arguments, result = map(kernel_primitives.numba_type, function.__annotations__.values())
        options = {"error_model": "numpy", "_nrt": False, "no_cpython_wrapper": True, "no_cfunc_wrapper": True}
        return njit(result(*arguments), boundscheck=checked, **options)(FunctionType(function.__code__, names))

    module, names = llvm.parse_assembly(f"@{stamp(game)} = constant i8 0"), {}
    for entry in _entries(game):
        (overload,) = translated(entry).overloads.values()
        names[overload.fndesc.mangled_name] = entry.__name__
        part = llvm.parse_assembly(overload.library.get_llvm_str())
        for function in part.functions:
            if not function.is_declaration:
                function.linkage = "weak_odr"
        module.link_in(part)
    for symbol in (*module.functions, *module.global_variables):
        if symbol.name in names:
            symbol.name, symbol.linkage = names[symbol.name], "external"
        elif not symbol.is_declaration and symbol.name != stamp(game):
            symbol.linkage = "internal"
    machine = llvm.Target.from_default_triple().create_target_machine(opt=2)
    tuning = llvm.create_pipeline_tuning_options(speed_level=2)
    # The loops are short, and longer code would be slower to load.
    tuning.loop_unrolling = tuning.loop_vectorization = False
    builder = llvm.create_pass_builder(machine, tuning)
    builder.getModulePassManager().run(module, builder)
    if needed := [f.name for f in module.functions if f.is_declaration and not f.name.startswith(BORROWED)]:
        raise SystemExit(f"{game}'s kernel calls what is not a kernel's to call: {', '.join(needed)}")
    bitcode: bytes = module.as_bitcode()
    return bitcode


if __name__ == "__main__":
    chosen = [game for game in games() if game in sys.argv] or games()
    with ProcessPoolExecutor(max_tasks_per_child=1) as pool:  # A process can hold only one game's model.
        for name, bitcode in zip(
            chosen, pool.map(partial(build, checked="--checked" in sys.argv), chosen), strict=True
        ):
            print(f"{bitcode_path(name).relative_to(ROOT)}: {bitcode_path(name).write_bytes(bitcode):,} bytes")
