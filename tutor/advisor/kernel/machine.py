"""Bit counting and 64-lane vectors, as portable LLVM instructions.

Numba will not keep a whole layer of the net in registers by itself. These operations do, and they
fix the order of every sum, so machines with different vector widths get the same numbers.
"""

from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic, models, register_model

WIDTH = 64
VECTOR = ir.VectorType(ir.FloatType(), WIDTH)
ZEROS = ir.Constant(VECTOR, [0.0] * WIDTH)


class LanesType(types.Type):  # type: ignore[misc]
    def __init__(self) -> None:
        super().__init__(name="Lanes")


class LanesModel(models.PrimitiveModel):  # type: ignore[misc]
    def __init__(self, manager: Any, lanes_type: LanesType) -> None:
        super().__init__(manager, lanes_type, VECTOR)


register_model(LanesType)(LanesModel)
LANES = LanesType()
MATRIX = types.Array(types.float32, 2, "C")


def _operation(result: Any, *takes: Any) -> Callable[[Callable[..., Any]], Any]:
    """Turn `emit(builder, *values)` into a function that compiled code can call."""

    def define(emit: Callable[..., Any]) -> Any:
        def generate(context: Any, builder: Any, _signature: Any, values: Any) -> Any:
            unpacked = [
                context.make_array(kind)(context, builder, value).data if kind is MATRIX else value
                for kind, value in zip(takes, values, strict=True)
            ]
            return emit(builder, *unpacked) or context.get_dummy_value()

        typed = result(*takes), generate
        by_arity = {
            0: lambda _context: typed,
            1: lambda _context, _a: typed,
            2: lambda _context, _a, _b: typed,
            3: lambda _context, _a, _b, _c: typed,
        }
        return intrinsic(by_arity[len(takes)])

    return define


def _row_address(builder: Any, data: Any, row: Any) -> Any:
    first = builder.gep(data, [builder.mul(row, row.type(WIDTH))])
    return builder.bitcast(first, VECTOR.as_pointer())


def _shuffle(builder: Any, vector: Any, lanes: list[int]) -> Any:
    picks = ir.Constant(ir.VectorType(ir.IntType(32), len(lanes)), lanes)
    return builder.shuffle_vector(vector, vector, picks)


@_operation(types.int64, types.int64)
def bit_count(builder: Any, bits: Any) -> Any:
    return builder.ctpop(bits)


@_operation(types.int64, types.int64)
def lowest_bit(builder: Any, bits: Any) -> Any:
    return builder.cttz(bits, cgutils.false_bit)


@_operation(types.int64, types.int64)
def highest_bit(builder: Any, bits: Any) -> Any:
    return builder.sub(bits.type(63), builder.ctlz(bits, cgutils.false_bit))


@_operation(LANES)
def zeros(_builder: Any) -> Any:
    return ZEROS


@_operation(LANES, MATRIX, types.int64)
def load(builder: Any, data: Any, row: Any) -> Any:
    return builder.load(_row_address(builder, data, row), align=4)


@_operation(types.none, MATRIX, types.int64, LANES)
def store(builder: Any, data: Any, row: Any, vector: Any) -> None:
    builder.store(vector, _row_address(builder, data, row), align=4)


@_operation(LANES, LANES, LANES)
def add(builder: Any, first: Any, second: Any) -> Any:
    return builder.fadd(first, second)


@_operation(LANES, LANES, types.float32, LANES)
def add_scaled(builder: Any, total: Any, factor: Any, vector: Any) -> Any:
    """total + factor * vector."""
    spread = _shuffle(
        builder, builder.insert_element(ZEROS, factor, ir.IntType(32)(0)), [0] * WIDTH
    )
    kind = ir.FunctionType(VECTOR, [VECTOR] * 3)
    fused = cgutils.get_or_insert_function(builder.module, kind, f"llvm.fmuladd.v{WIDTH}f32")
    return builder.call(fused, [spread, vector, total])


@_operation(LANES, LANES, LANES)
def where_positive(builder: Any, test: Any, vector: Any) -> Any:
    """The lanes of `vector` in which `test` is positive, and 0 in the others."""
    return builder.select(builder.fcmp_ordered(">", test, ZEROS), vector, ZEROS)


@_operation(types.int64, LANES)
def positive_lanes(builder: Any, vector: Any) -> Any:
    """One bit for each lane."""
    return builder.bitcast(builder.fcmp_ordered(">", vector, ZEROS), ir.IntType(WIDTH))


@_operation(types.float32, LANES, LANES)
def dot(builder: Any, first: Any, second: Any) -> Any:
    vector, size = builder.fmul(first, second), WIDTH
    while size > 1:
        size //= 2
        halves = (_shuffle(builder, vector, list(range(at, at + size))) for at in (0, size))
        vector = builder.fadd(*halves)
    return builder.extract_element(vector, ir.IntType(32)(0))
