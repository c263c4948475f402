"""Bit counting and vectors of 64 whole numbers, as portable LLVM instructions.

Numba will not keep a whole layer of the net in registers by itself. These operations do. Sixteen
bits a lane halve the memory that a playout reads, and every machine gets the same sums.
"""

from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic, models, register_model

WIDTH = 64
SHORTS, LONGS = (ir.VectorType(ir.IntType(bits), WIDTH) for bits in (16, 32))


class LanesType(types.Type):  # type: ignore[misc]
    def __init__(self, vector: Any) -> None:
        self.vector = vector
        super().__init__(name=f"Lanes({vector})")


class LanesModel(models.PrimitiveModel):  # type: ignore[misc]
    def __init__(self, manager: Any, lanes_type: LanesType) -> None:
        super().__init__(manager, lanes_type, lanes_type.vector)


register_model(LanesType)(LanesModel)
LANES = LanesType(SHORTS)
MATRIX = types.Array(types.int16, 2, "C")


def operation(result: Any, *takes: Any) -> Callable[[Callable[..., Any]], Any]:
    """Turn `emit(builder, *values)` into a function that compiled code can call."""

    def define(emit: Callable[..., Any]) -> Any:
        def generate(context: Any, builder: Any, _signature: Any, values: Any) -> Any:
            unpacked = [
                context.make_array(kind)(context, builder, value).data
                if isinstance(kind, types.Array)
                else value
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


def row_address(builder: Any, data: Any, row: Any, vector_type: Any) -> Any:
    first = builder.gep(data, [builder.mul(row, row.type(WIDTH))])
    return builder.bitcast(first, vector_type.as_pointer())


def shuffle(builder: Any, vector: Any, lanes: list[int]) -> Any:
    picks = ir.Constant(ir.VectorType(ir.IntType(32), len(lanes)), lanes)
    return builder.shuffle_vector(vector, vector, picks)


def in_every_lane(builder: Any, number: Any) -> Any:
    blank = ir.Constant(ir.VectorType(number.type, WIDTH), None)
    return shuffle(builder, builder.insert_element(blank, number, ir.IntType(32)(0)), [0] * WIDTH)


def call_llvm(builder: Any, name: str, result: Any, *values: Any) -> Any:
    kind = ir.FunctionType(result, [value.type for value in values])
    return builder.call(cgutils.get_or_insert_function(builder.module, kind, name), values)


@operation(types.int64, types.int64)
def bit_count(builder: Any, bits: Any) -> Any:
    return builder.ctpop(bits)


@operation(types.int64, types.int64)
def lowest_bit(builder: Any, bits: Any) -> Any:
    return builder.cttz(bits, cgutils.false_bit)


@operation(types.int64, types.int64)
def highest_bit(builder: Any, bits: Any) -> Any:
    return builder.sub(bits.type(63), builder.ctlz(bits, cgutils.false_bit))


@operation(types.int64, types.boolean, types.int64, types.int64)
def either(builder: Any, condition: Any, if_true: Any, if_false: Any) -> Any:
    """A choice without a branch. The processor cannot guess cards, and each wrong guess is dear."""
    chosen = builder.select(condition, if_true, if_false)
    chosen.set_metadata("unpredictable", builder.module.add_metadata([]))
    return chosen


@operation(LANES, types.int16)
def filled(builder: Any, number: Any) -> Any:
    return in_every_lane(builder, number)


@operation(LANES, MATRIX, types.int64)
def load(builder: Any, data: Any, row: Any) -> Any:
    return builder.load(row_address(builder, data, row, SHORTS), align=2)


@operation(types.none, MATRIX, types.int64, LANES)
def store(builder: Any, data: Any, row: Any, vector: Any) -> None:
    builder.store(vector, row_address(builder, data, row, SHORTS), align=2)


@operation(LANES, LANES, LANES)
def add(builder: Any, first: Any, second: Any) -> Any:
    """A sum that does not fit stops at the largest or smallest number."""
    return call_llvm(builder, f"llvm.sadd.sat.v{WIDTH}i16", SHORTS, first, second)


def _products(builder: Any, first: Any, second: Any) -> Any:
    return builder.mul(builder.sext(first, LONGS), builder.sext(second, LONGS))


@operation(LANES, LANES, LANES)
def high_product(builder: Any, first: Any, second: Any) -> Any:
    """first * second / 65536, rounded down."""
    shifted = builder.lshr(_products(builder, first, second), ir.Constant(LONGS, [16] * WIDTH))
    return builder.trunc(shifted, SHORTS)


@operation(LANES, LANES)
def relu(builder: Any, vector: Any) -> Any:
    return call_llvm(builder, f"llvm.smax.v{WIDTH}i16", SHORTS, vector, ir.Constant(SHORTS, None))


@operation(types.int64, LANES)
def positive_lanes(builder: Any, vector: Any) -> Any:
    """One bit for each lane."""
    positive = builder.icmp_signed(">", vector, ir.Constant(SHORTS, None))
    return builder.bitcast(positive, ir.IntType(WIDTH))


@operation(types.int32, LANES, LANES)
def dot(builder: Any, first: Any, second: Any) -> Any:
    products = _products(builder, first, second)
    return call_llvm(builder, f"llvm.vector.reduce.add.v{WIDTH}i32", ir.IntType(32), products)
