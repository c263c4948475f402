"""Vectors of 64 floats, for the net in training. They fix the order of every sum."""

from typing import Any

from llvmlite import ir
from numba import types

from tutor.advisor.kernel.machine import (
    WIDTH,
    LanesType,
    call_llvm,
    in_every_lane,
    operation,
    row_address,
    shuffle,
)

VECTOR = ir.VectorType(ir.FloatType(), WIDTH)
ZEROS = ir.Constant(VECTOR, None)
LANES = LanesType(VECTOR)
MATRIX = types.Array(types.float32, 2, "C")


@operation(LANES)
def zeros(_builder: Any) -> Any:
    return ZEROS


@operation(LANES, MATRIX, types.int64)
def load(builder: Any, data: Any, row: Any) -> Any:
    return builder.load(row_address(builder, data, row, VECTOR), align=4)


@operation(types.none, MATRIX, types.int64, LANES)
def store(builder: Any, data: Any, row: Any, vector: Any) -> None:
    builder.store(vector, row_address(builder, data, row, VECTOR), align=4)


@operation(LANES, LANES, LANES)
def add(builder: Any, first: Any, second: Any) -> Any:
    return builder.fadd(first, second)


@operation(LANES, LANES, types.float32, LANES)
def add_scaled(builder: Any, total: Any, factor: Any, vector: Any) -> Any:
    """total + factor * vector."""
    factors = in_every_lane(builder, factor)
    return call_llvm(builder, f"llvm.fmuladd.v{WIDTH}f32", VECTOR, factors, vector, total)


@operation(LANES, LANES, types.float32)
def clipped(builder: Any, vector: Any, most: Any) -> Any:
    """No lane further from 0 than `most`."""
    for beyond, limit in ((">", most), ("<", builder.fneg(most))):
        limits = in_every_lane(builder, limit)
        vector = builder.select(builder.fcmp_ordered(beyond, vector, limits), limits, vector)
    return vector


@operation(LANES, LANES, LANES)
def where_positive(builder: Any, test: Any, vector: Any) -> Any:
    """The lanes of `vector` in which `test` is positive, and 0 in the others."""
    return builder.select(builder.fcmp_ordered(">", test, ZEROS), vector, ZEROS)


@operation(types.int64, LANES)
def positive_lanes(builder: Any, vector: Any) -> Any:
    """One bit for each lane."""
    return builder.bitcast(builder.fcmp_ordered(">", vector, ZEROS), ir.IntType(WIDTH))


@operation(types.float32, LANES, LANES)
def dot(builder: Any, first: Any, second: Any) -> Any:
    vector, size = builder.fmul(first, second), WIDTH
    while size > 1:
        size //= 2
        halves = (shuffle(builder, vector, list(range(at, at + size))) for at in (0, size))
        vector = builder.fadd(*halves)
    return builder.extract_element(vector, ir.IntType(32)(0))
