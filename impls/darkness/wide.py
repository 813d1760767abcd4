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
    """Return the wide integer in which only bit `number` is set."""
    return 1 << int(number)


def from_word(word: int, index: int) -> int:
    """Return the wide integer whose word number `index` is `word`, and whose other words are 0."""
    return sum(bit(WORDS * place + index) for place in range(WORD_BITS) if word >> place & 1)


def word_of(wide: int, index: int) -> int:
    """Return word number `index` of `wide`."""
    return sum(1 << place for place in range(WORD_BITS) if wide & bit(WORDS * place + index))


# The rest teaches numba. Each emitter gets an LLVM builder, and a list of vectors for a wide value.

_I32, _I64 = ir.IntType(32), ir.IntType(64)
_VECTOR = ir.VectorType(_I64, LANES)
_ZERO = _VECTOR(None)
_SHIFTS = range(VECTORS)[::-1]  # How many places up each vector stores its words.


class _WideType(types.Type):  # type: ignore[misc]
    pass


_WIDE = _WideType("Wide")
register_model(_WideType)(
    lambda manager, wide: models.PrimitiveModel(manager, wide, ir.ArrayType(_VECTOR, VECTORS))
)


def _implements(signature: Any, *functions: object) -> Callable[[Callable[..., Any]], None]:
    """Return a decorator that makes an emitter the code of `functions` for this signature."""

    def matching_signature(context: Any, *given: Any) -> Any:
        pairs = zip(given, signature.args, strict=True)
        return signature if all(context.can_convert(*pair) is not None for pair in pairs) else None

    def register(emit: Callable[..., Any]) -> None:
        def lower(context: Any, builder: Any, _: Any, args: Any) -> Any:
            unpacked = [
                cgutils.unpack_tuple(builder, arg) if kind == _WIDE else arg
                for kind, arg in zip(signature.args, args, strict=True)
            ]
            result = emit(builder, *unpacked)
            return cgutils.pack_array(builder, result) if signature.return_type == _WIDE else result

        for function in functions:
            if len(signature.args) == 1:
                type_callable(function)(lambda context: lambda a: matching_signature(context, a))
            else:
                type_callable(function)(
                    lambda context: lambda a, b: matching_signature(context, a, b)
                )
            lower_builtin(function, *signature.args)(lower)

    return register


@_implements(_WIDE(_WIDE, _WIDE), operator.or_, operator.ior)
def _or(builder: Any, first: Any, second: Any) -> Any:
    return list(map(builder.or_, first, second))


@_implements(_WIDE(_WIDE, _WIDE), operator.and_, operator.iand)
def _and(builder: Any, first: Any, second: Any) -> Any:
    return list(map(builder.and_, first, second))


@_implements(_WIDE(_WIDE), operator.invert)
def _invert(builder: Any, wide: Any) -> Any:
    return list(map(builder.not_, wide))


@_implements(types.boolean(_WIDE), bool)
def _is_not_zero(builder: Any, wide: Any) -> Any:
    return builder.icmp_unsigned("!=", _or_of_words(builder, wide), _I64(0))


@_implements(_WIDE(_WIDE, types.literal(WORDS)), operator.lshift)
def _shift_left_28(builder: Any, wide: Any, _: Any) -> Any:
    return [builder.shl(vector, _VECTOR(1)) for vector in wide]


@_implements(_WIDE(_WIDE, types.literal(WORDS)), operator.rshift)
def _shift_right_28(builder: Any, wide: Any, _: Any) -> Any:
    return [builder.lshr(vector, _VECTOR(1)) for vector in wide]


@_implements(_WIDE(_WIDE, types.literal(WORDS + 1)), operator.lshift)
def _shift_left_29(builder: Any, wide: Any, _: Any) -> Any:
    return [
        builder.shl(_shuffle(builder, wide[-1], [3, 0, 1, 2]), _VECTOR([8, 7, 7, 7])),
        *wide[:-1],
    ]


@_implements(_WIDE(_WIDE, types.literal(WORDS + 1)), operator.rshift)
def _shift_right_29(builder: Any, wide: Any, _: Any) -> Any:
    return [
        *wide[1:],
        builder.lshr(_shuffle(builder, wide[0], [1, 2, 3, 0]), _VECTOR([7, 7, 7, 8])),
    ]


@_implements(_WIDE(types.int64, types.int64), from_word)
def _from_word(builder: Any, word: Any, index: Any) -> Any:
    broadcast = _broadcast(builder, word)
    return _keep_one_word(
        builder, [builder.shl(broadcast, _VECTOR(shift)) for shift in _SHIFTS], index
    )


@_implements(types.int64(_WIDE, types.int64), word_of)
def _word_of(builder: Any, wide: Any, index: Any) -> Any:
    lowered = list(map(builder.lshr, wide, map(_VECTOR, _SHIFTS)))
    return _or_of_words(builder, _keep_one_word(builder, lowered, index))


@_implements(_WIDE(types.int64), bit)
def _bit(builder: Any, number: Any) -> Any:
    """Emit `bit(number)` as the inverse of a table read.

    So `& ~bit(number)` takes one instruction for each vector.

    The table is all ones, but for a hole at place 0 of word 28, at place 1 of word 56, and so on.
    Any 28 words in a row have just one hole, and where they start decides which of them has it.
    """
    holes = np.full(WORDS * 66, -1, np.int64)
    holes[WORDS:-WORDS:WORDS] = ~(1 << np.arange(64))
    place, index = np.divmod(np.arange(BITS), WORDS)
    lane, vector = np.divmod(index, VECTORS)
    starts = WORDS * (1 + place + np.take(_SHIFTS, vector)) - (LANES * vector + lane)

    start = builder.load(
        builder.gep(_constant_table(builder, "starts", starts.astype(np.int32)), [number])
    )
    window = builder.bitcast(
        builder.gep(_constant_table(builder, "holes", holes), [start]), _VECTOR.as_pointer()
    )
    return [
        builder.not_(builder.load(builder.gep(window, [_I32(n)]), align=8)) for n in range(VECTORS)
    ]


def _constant_table(builder: Any, name: str, values: NDArray[Any]) -> Any:
    """Return a pointer to the constant `values`, which an LLVM module holds once under `name`."""
    table = builder.module.globals.get(name)
    if table is None:
        table = cgutils.global_constant(builder, name, cgutils.make_bytearray(values.tobytes()))
        table.align = values.itemsize
    return builder.bitcast(table, ir.IntType(8 * values.itemsize).as_pointer())


def _keep_one_word(builder: Any, wide: Any, index: Any) -> Any:
    """Return `wide` with every word set to 0 except the one at `index`."""
    wanted = _broadcast(builder, index)
    indexes = (_VECTOR(list(range(first, WORDS, VECTORS))) for first in range(VECTORS))
    return [
        builder.select(builder.icmp_unsigned("==", numbers, wanted), vector, _ZERO)
        for numbers, vector in zip(indexes, wide, strict=True)
    ]


def _or_of_words(builder: Any, wide: Any) -> Any:
    """Return the bitwise or of all the words of `wide`."""
    name, signature = f"llvm.vector.reduce.or.v{LANES}i64", ir.FunctionType(_I64, [_VECTOR])
    function = cgutils.get_or_insert_function(builder.module, signature, name)
    return builder.call(function, [reduce(builder.or_, wide)])


def _broadcast(builder: Any, word: Any) -> Any:
    """Return a vector that has `word` in every lane."""
    return _shuffle(builder, builder.insert_element(_ZERO, word, _I32(0)), [0] * LANES)


def _shuffle(builder: Any, vector: Any, lanes: list[int]) -> Any:
    """Return the vector whose lane i is lane `lanes[i]` of `vector`."""
    return builder.shuffle_vector(vector, _ZERO, ir.VectorType(_I32, LANES)(lanes))
