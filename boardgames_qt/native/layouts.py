"""Fixed layouts in memory, which Python and a compiled kernel read alike."""

from ctypes import Structure, c_double, c_float, c_int8, c_int32, c_int64
from typing import Annotated, Any, TypeVar, get_args, get_origin

L = TypeVar("L", bound=type[Structure])

Byte = Annotated[int, c_int8]
Int = Annotated[int, c_int32]
Long = Annotated[int, c_int64]
Real = Annotated[float, c_float]
Double = Annotated[float, c_double]


def layout(cls: L) -> L:
    """Lay a structure out from its annotations. `Annotated[list[X], N]` is an array of N.

    >>> @layout
    ... class Hands(Structure):
    ...     cards: Annotated[list[list[Byte]], 4, 7]
    >>> len(bytes(Hands()))
    28
    """
    cls._fields_ = [(name, _stored(hint)) for name, hint in cls.__annotations__.items()]
    return cls


def _stored(hint: Any) -> Any:
    if get_origin(hint) is not Annotated:
        return hint
    kind, *sizes = get_args(hint)
    if get_origin(kind) is not list:
        return sizes[0]
    for _ in sizes:
        (kind,) = get_args(kind)
    stored = _stored(kind)
    for size in reversed(sizes):
        stored = stored * size
    return stored
