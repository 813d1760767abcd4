"""Integers of 1,568 bits for numba, held in the processor's vector registers.

In plain Python (and under NUMBA_DISABLE_JIT) they are ordinary ints. Compiled, they support `|`,
`&`, `& ~`, truth, and shifts by the constants 28 and 29 that push no set bit off either end.

The bits are dealt out like cards to 28 words, and the words to seven vectors:

    word 0:   bits  0 28 56 ..       vector 0:  words  0  7 14 21, each stored 6 places up
    word 1:   bits  1 29 57 ..       vector 1:  words  1  8 15 22, 5 places up
      ...                               ...
    word 27:  bits 27 55 83 ..       vector 6:  words  6 13 20 27, as they are

So a shift by 28 moves each word by one place, with no carry. A shift by 29 only renames each vector
as the next, except for the last, whose words go round to the first and move up a lane.
"""

import operator
from collections.abc import Callable
from functools import reduce
from typing import Any

import numpy as np
from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import lower_builtin, models, register_model, type_callable
from numpy.typing import NDArray

VECTORS, LANES = 7, 4
WORDS, WORD_BITS = VECTORS * LANES, 56
BITS = WORDS * WORD_BITS


def bit(number: int) -> int:
    """The wide integer in which just this bit is set."""
    return 1 << int(number)


def from_word(word: int, index: int) -> int:
    """The wide integer whose word number `index` is `word`, and whose other words are 0."""
    return sum(bit(WORDS * place + index) for place in range(WORD_BITS) if word >> place & 1)


def word_of(wide: int, index: int) -> int:
    return sum(1 << place for place in range(WORD_BITS) if wide & bit(WORDS * place + index))


# The rest teaches numba. Each emitter gets an LLVM builder, and a list of vectors for a wide value.

_I32, _I64 = ir.IntType(32), ir.IntType(64)
_VECTOR = ir.VectorType(_I64, LANES)
_ZERO = _VECTOR(None)
_LIFTS = range(VECTORS)[::-1]  # How many places up each vector stores its words.


class _WideType(types.Type):  # type: ignore[misc]
    pass


_WIDE = _WideType("Wide")
register_model(_WideType)(
    lambda manager, wide: models.PrimitiveModel(manager, wide, ir.ArrayType(_VECTOR, VECTORS))
)


def _compiles(signature: Any, *functions: object) -> Callable[[Callable[..., Any]], None]:
    """Declare that `functions`, for this signature, are what the decorated emitter emits."""

    def fitting(context: Any, *given: Any) -> Any:
        pairs = zip(given, signature.args, strict=True)
        return signature if all(context.can_convert(*pair) is not None for pair in pairs) else None

    def register(emit: Callable[..., Any]) -> None:
        def lower(context: Any, code: Any, _: Any, args: Any) -> Any:
            unpacked = [
                cgutils.unpack_tuple(code, arg) if kind == _WIDE else arg
                for kind, arg in zip(signature.args, args, strict=True)
            ]
            result = emit(code, *unpacked)
            return cgutils.pack_array(code, result) if signature.return_type == _WIDE else result

        for function in functions:
            if len(signature.args) == 1:
                type_callable(function)(lambda context: lambda a: fitting(context, a))
            else:
                type_callable(function)(lambda context: lambda a, b: fitting(context, a, b))
            lower_builtin(function, *signature.args)(lower)

    return register


@_compiles(_WIDE(_WIDE, _WIDE), operator.or_, operator.ior)
def _or(code: Any, first: Any, second: Any) -> Any:
    return list(map(code.or_, first, second))


@_compiles(_WIDE(_WIDE, _WIDE), operator.and_, operator.iand)
def _and(code: Any, first: Any, second: Any) -> Any:
    return list(map(code.and_, first, second))


@_compiles(_WIDE(_WIDE), operator.invert)
def _invert(code: Any, wide: Any) -> Any:
    return list(map(code.not_, wide))


@_compiles(types.boolean(_WIDE), bool)
def _is_not_zero(code: Any, wide: Any) -> Any:
    return code.icmp_unsigned("!=", _or_of_words(code, wide), _I64(0))


@_compiles(_WIDE(_WIDE, types.literal(WORDS)), operator.lshift)
def _up_a_place(code: Any, wide: Any, _: Any) -> Any:
    return [code.shl(vector, _VECTOR(1)) for vector in wide]


@_compiles(_WIDE(_WIDE, types.literal(WORDS)), operator.rshift)
def _down_a_place(code: Any, wide: Any, _: Any) -> Any:
    return [code.lshr(vector, _VECTOR(1)) for vector in wide]


@_compiles(_WIDE(_WIDE, types.literal(WORDS + 1)), operator.lshift)
def _up_a_word(code: Any, wide: Any, _: Any) -> Any:
    return [code.shl(_lanes(code, wide[-1], [3, 0, 1, 2]), _VECTOR([8, 7, 7, 7])), *wide[:-1]]


@_compiles(_WIDE(_WIDE, types.literal(WORDS + 1)), operator.rshift)
def _down_a_word(code: Any, wide: Any, _: Any) -> Any:
    return [*wide[1:], code.lshr(_lanes(code, wide[0], [1, 2, 3, 0]), _VECTOR([7, 7, 7, 8]))]


@_compiles(_WIDE(types.int64, types.int64), from_word)
def _from_word(code: Any, word: Any, index: Any) -> Any:
    everywhere = _in_every_lane(code, word)
    return _only(code, [code.shl(everywhere, _VECTOR(lift)) for lift in _LIFTS], index)


@_compiles(types.int64(_WIDE, types.int64), word_of)
def _word_of(code: Any, wide: Any, index: Any) -> Any:
    lowered = list(map(code.lshr, wide, map(_VECTOR, _LIFTS)))
    return _or_of_words(code, _only(code, lowered, index))


@_compiles(_WIDE(types.int64), bit)
def _bit(code: Any, number: Any) -> Any:
    """Read `~bit(number)` from a table, so that `& ~bit(number)` is one instruction a vector.

    The table is all ones, but for a hole at place 0 of word 28, at place 1 of word 56, and so on.
    Any 28 words in a row have just one hole, and where they start decides which of them has it.
    """
    holes = np.full(WORDS * 66, -1, np.int64)
    holes[WORDS:-WORDS:WORDS] = ~(1 << np.arange(64))
    place, index = np.divmod(np.arange(BITS), WORDS)
    lane, vector = np.divmod(index, VECTORS)
    starts = WORDS * (1 + place + np.take(_LIFTS, vector)) - (LANES * vector + lane)

    start = code.load(code.gep(_table(code, "starts", starts.astype(np.int32)), [number]))
    window = code.bitcast(code.gep(_table(code, "holes", holes), [start]), _VECTOR.as_pointer())
    return [code.not_(code.load(code.gep(window, [_I32(n)]), align=8)) for n in range(VECTORS)]


def _table(code: Any, name: str, values: NDArray[Any]) -> Any:
    """A pointer to constant `values`, which a module holds once under this name."""
    table = code.module.globals.get(name)
    if table is None:
        table = cgutils.global_constant(code, name, cgutils.make_bytearray(values.tobytes()))
        table.align = values.itemsize
    return code.bitcast(table, ir.IntType(8 * values.itemsize).as_pointer())


def _only(code: Any, wide: Any, index: Any) -> Any:
    """`wide` with every word set to 0 except the one at `index`."""
    wanted = _in_every_lane(code, index)
    indexes = (_VECTOR(list(range(first, WORDS, VECTORS))) for first in range(VECTORS))
    return [
        code.select(code.icmp_unsigned("==", numbers, wanted), vector, _ZERO)
        for numbers, vector in zip(indexes, wide, strict=True)
    ]


def _or_of_words(code: Any, wide: Any) -> Any:
    name, signature = f"llvm.vector.reduce.or.v{LANES}i64", ir.FunctionType(_I64, [_VECTOR])
    function = cgutils.get_or_insert_function(code.module, signature, name)
    return code.call(function, [reduce(code.or_, wide)])


def _in_every_lane(code: Any, word: Any) -> Any:
    return _lanes(code, code.insert_element(_ZERO, word, _I32(0)), [0] * LANES)


def _lanes(code: Any, vector: Any, lanes: list[int]) -> Any:
    return code.shuffle_vector(vector, _ZERO, ir.VectorType(_I32, LANES)(lanes))
