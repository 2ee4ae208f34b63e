"""Running a compiled kernel. A process takes about a second to turn the bitcode into its machine's code."""

from collections.abc import Callable
from ctypes import CFUNCTYPE, byref, c_double, c_int32, c_int64, c_void_p
from functools import cache
from pathlib import Path
from threading import Lock
from typing import Any, ParamSpec, TypeVar, cast

from boardgames_qt.data import RESOURCES

P = ParamSpec("P")
R = TypeVar("R")

SCALARS: dict[object, Any] = {int: c_int64, float: c_double}
_LOADING = Lock()
"""Two threads would each load the code, and the one that the cache did not keep would be freed while it ran."""


def bitcode_path(game: str) -> Path:
    return RESOURCES / "games" / game / "kernel.bc"


def weights_path(game: str) -> Path:
    return RESOURCES / "games" / game / "weights.bin"


@cache
def _engine(game: str) -> Any:
    import llvmlite.binding as llvm

    llvm.initialize_native_target()
    llvm.initialize_native_asmprinter()
    cpu, features = llvm.get_host_cpu_name(), llvm.get_host_cpu_features().flatten()
    machine = llvm.Target.from_triple(llvm.get_process_triple()).create_target_machine(cpu, features, opt=2, jit=True)
    module = llvm.parse_bitcode(bitcode_path(game).read_bytes())
    module.triple, module.data_layout = machine.triple, str(machine.target_data)
    engine = llvm.create_mcjit_compiler(module, machine)
    engine.finalize_object()
    return engine


@cache
def _bound(game: str, function: Callable[..., Any]) -> Callable[..., Any]:
    """Numba's functions take where to put their result and their error first, and return a status."""
    *arguments, result = function.__annotations__.values()
    signature = CFUNCTYPE(c_int32, c_void_p, c_void_p, *(SCALARS.get(kind, c_void_p) for kind in arguments))
    native = signature(_engine(game).get_function_address(function.__name__))

    def call(*values: Any) -> Any:
        answer = SCALARS.get(result, c_int64)()
        passed = (value if kind in SCALARS else byref(value) for kind, value in zip(arguments, values, strict=True))
        if native(byref(answer), byref(c_void_p()), *passed):
            raise RuntimeError(f"{game}'s kernel failed in {function.__name__}")
        return None if result is None else answer.value

    return call


def compiled(game: str, function: Callable[P, R]) -> Callable[P, R]:
    """The compiled form of one of the `ENTRIES` of that game's kernel. Other threads run while it does."""
    with _LOADING:
        return cast("Callable[P, R]", _bound(game, function))
