"""For the kernels' compiler: Numba's types for their layouts, and a twin in LLVM of each of `native.primitives`.

The twins add and multiply in a fixed order and never fuse the two, so that every processor rounds alike.
"""

import ctypes
from collections.abc import Callable
from functools import cache
from typing import Any

import numpy as np
from llvmlite import ir
from numba import from_dtype, types
from numba.core import cgutils
from numba.extending import intrinsic, typeof_impl

from boardgames_qt.native import primitives

FLOAT, INDEX, LONG = ir.FloatType(), ir.IntType(32), ir.IntType(64)
SCALARS = {int: types.int64, float: types.float64, bool: types.boolean, None: types.none}
TWINS: dict[Callable[..., Any], Any] = {}


@cache
def numba_type(hint: Any) -> Any:
    return SCALARS[hint] if hint in SCALARS else from_dtype(_dtype(hint))


def _dtype(kind: Any, shape: tuple[int, ...] = ()) -> Any:
    if issubclass(kind, ctypes.Array):
        return _dtype(kind._type_, (*shape, kind._length_))
    if issubclass(kind, ctypes.Structure):
        kind = np.dtype([(name, _dtype(field)) for name, field, *_ in kind._fields_], align=True)
    return np.dtype((kind, shape))


typeof_impl.register(type(ctypes.Structure))(lambda kind, context: types.TypeRef(numba_type(kind)))


class Block:
    """The memory of a layout, or of an array that is a field of one."""

    def __init__(self, context: Any, builder: Any, kind: Any, value: Any) -> None:
        self.builder, self.start, self.size = builder, value, kind.size
        if isinstance(kind, types.NestedArray):
            self.start = context.make_array(kind)(context, builder, value).data
            self.size *= kind.nitems
        self.count = self.size // 4

    def at(self, index: Any, kind: Any) -> Any:
        first = self.builder.bitcast(self.start, FLOAT.as_pointer())
        return self.builder.bitcast(self.builder.gep(first, [index]), kind.as_pointer())

    def floats(self, count: int = 0, start: Any = None) -> Any:
        return self.builder.load(self.at(start or LONG(0), ir.VectorType(FLOAT, count or self.count)), align=4)

    def float(self, index: Any) -> Any:
        return self.builder.load(self.at(index, FLOAT))

    def store(self, floats: Any) -> None:
        self.builder.store(floats, self.at(LONG(0), floats.type), align=4)

    def fill(self, source: "Block") -> None:
        assert source.size == self.size
        cgutils.raw_memcpy(self.builder, self.start, source.start, LONG(self.size), 1)

    def clear(self) -> None:
        cgutils.memset(self.builder, self.start, LONG(self.size), 0)


def twin(emit: Callable[..., Any]) -> Callable[..., Any]:
    """Registers `emit`, which is given the builder and a `Block` for each argument, for the primitive of its name."""

    def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        emit(builder, *(Block(context, builder, *each) for each in zip(signature.args, values, strict=True)))
        return context.get_dummy_value()

    typers = {
        1: lambda context, a: (types.none(a), generate),
        2: lambda context, a, b: (types.none(a, b), generate),
        3: lambda context, a, b, c: (types.none(a, b, c), generate),
        4: lambda context, a, b, c, d: (types.none(a, b, c, d), generate),
    }
    TWINS[getattr(primitives, emit.__name__)] = intrinsic(typers[emit.__code__.co_argcount - 1])
    return emit


@twin
def copy(builder: Any, target: Block, source: Block) -> None:
    target.fill(source)


@twin
def clear(builder: Any, target: Block) -> None:
    target.clear()


@twin
def add_products(builder: Any, sums: Block, weights: Block, inputs: Block) -> None:
    assert weights.count == sums.count * inputs.count
    total = cgutils.alloca_once_value(builder, sums.floats())
    with cgutils.for_range(builder, LONG(inputs.count)) as loop:
        row = _scaled_row(builder, weights, loop.index, sums.count, inputs.float(loop.index))
        builder.store(builder.fadd(builder.load(total), row), total)
    sums.store(builder.load(total))


@twin
def add_changes(builder: Any, sums: Block, weights: Block, inputs: Block, before: Block) -> None:
    assert weights.count == sums.count * inputs.count
    total, waiting = cgutils.alloca_once_value(builder, sums.floats()), cgutils.alloca_once(builder, LONG)
    for first in range(0, inputs.count, 64):
        count = min(64, inputs.count - first)
        differ = builder.fcmp_ordered("!=", inputs.floats(count, LONG(first)), before.floats(count, LONG(first)))
        builder.store(builder.zext(builder.bitcast(differ, ir.IntType(count)), LONG), waiting)
        test, body, done = (builder.append_basic_block() for _ in range(3))
        builder.branch(test)
        builder.position_at_end(test)
        bits = builder.load(waiting)
        builder.cbranch(builder.icmp_unsigned("!=", bits, LONG(0)), body, done)
        builder.position_at_end(body)
        index = builder.add(LONG(first), builder.cttz(bits, ir.IntType(1)(1)))
        row = _scaled_row(builder, weights, index, sums.count, builder.fsub(inputs.float(index), before.float(index)))
        builder.store(builder.fadd(builder.load(total), row), total)
        builder.store(builder.and_(bits, builder.sub(bits, LONG(1))), waiting)
        builder.branch(test)
        builder.position_at_end(done)
    sums.store(builder.load(total))


@twin
def add_rectified(builder: Any, sums: Block, one: Block, other: Block) -> None:
    both = builder.fadd(one.floats(), other.floats())
    zero = both.type(None)
    sums.store(builder.fadd(sums.floats(), builder.select(builder.fcmp_ordered(">", both, zero), both, zero)))


def _scaled_row(builder: Any, weights: Block, row: Any, width: int, factor: Any) -> Any:
    lane = builder.insert_element(ir.VectorType(FLOAT, width)(None), factor, INDEX(0))
    spread = builder.shuffle_vector(lane, lane, ir.VectorType(INDEX, width)(None))
    return builder.fmul(spread, weights.floats(width, builder.mul(row, LONG(width))))


def _on_the_stack(typing: Any, given: Any) -> Any:
    """`new` is given a layout, and `clone` an instance."""
    kind = getattr(given, "instance_type", given)

    def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        with builder.goto_entry_block():
            space = builder.alloca(context.get_data_type(kind))
        space.align = 8
        if kind is given:
            Block(context, builder, kind, space).fill(Block(context, builder, kind, values[0]))
        else:
            Block(context, builder, kind, space).clear()
        return space

    return kind(given), generate


def _scramble(typing: Any, given: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        number = builder.add(values[0], LONG(primitives.SCRAMBLE[0]))
        for shift, factor in zip((30, 27, 31), (*primitives.SCRAMBLE[1:], 1), strict=True):
            number = builder.mul(builder.xor(number, builder.lshr(number, LONG(shift))), LONG(factor))
        return builder.lshr(number, LONG(2))

    return types.int64(types.int64), generate


def _fingerprint(typing: Any, given: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        def folded(number: Any) -> Any:
            return builder.xor(number, builder.lshr(number, LONG(29)))

        assert given.size % 8 == 0
        block, total = Block(context, builder, given, values[0]), cgutils.alloca_once_value(builder, LONG(0))
        with cgutils.for_range(builder, LONG(given.size // 8)) as loop:
            word = builder.load(block.at(builder.mul(loop.index, LONG(2)), LONG))
            mixed = builder.xor(folded(builder.load(total)), word)
            builder.store(builder.mul(mixed, LONG(primitives.SCRAMBLE[1])), total)
        return builder.lshr(folded(builder.load(total)), LONG(2))

    return types.int64(given), generate


TWINS[primitives.fingerprint] = intrinsic(_fingerprint)
TWINS[primitives.new] = TWINS[primitives.clone] = intrinsic(_on_the_stack)
TWINS[primitives.scramble] = intrinsic(_scramble)
