"""Integers of 1,280 bits for numba, held in the processor's vector registers.

In plain Python (and under NUMBA_DISABLE_JIT) they are ordinary ints. Compiled, they support `|`,
`&`, `~`, truth and shifts by 1 to 63 places, and never touch memory. Their 20 words of 64 bits are
dealt out to five vectors, so that the word below any other is nearly always in the same lane of
the vector before. Moving words between lanes is the slow part of a shift.

    vector 0:  words  0  5 10 15
    vector 1:  words  1  6 11 16
       ...
    vector 4:  words  4  9 14 19
"""

import operator
from collections.abc import Callable
from functools import reduce
from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import lower_builtin, models, register_model, type_callable

VECTORS, LANES = 5, 4
WORDS = VECTORS * LANES


def from_word(word: int, place: int) -> int:
    """The wide integer whose word number `place` is `word`, and whose other words are 0."""
    return int(word) % 2**64 << 64 * int(place)


def word_of(wide: int, place: int) -> int:
    """Word number `place` of a wide integer, read as signed."""
    return ((wide >> 64 * place) + 2**63) % 2**64 - 2**63


# The rest teaches numba. Each emitter gets an LLVM builder, and a list of vectors for a wide value.

_I32, _I64 = ir.IntType(32), ir.IntType(64)
_VECTOR = ir.VectorType(_I64, LANES)
_ZERO = ir.Constant(_VECTOR, None)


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


@_compiles(_WIDE(_WIDE, types.int64), operator.lshift)
def _shift_left(code: Any, wide: Any, places: Any) -> Any:
    below = [_lanes(code, _ZERO, wide[-1], range(LANES - 1, 2 * LANES - 1)), *wide[:-1]]
    return _funnel(code, "fshl", wide, below, places)


@_compiles(_WIDE(_WIDE, types.int64), operator.rshift)
def _shift_right(code: Any, wide: Any, places: Any) -> Any:
    above = [*wide[1:], _lanes(code, wide[0], _ZERO, range(1, LANES + 1))]
    return _funnel(code, "fshr", above, wide, places)


@_compiles(_WIDE(types.int64, types.int64), from_word)
def _from_word(code: Any, word: Any, place: Any) -> Any:
    return _only(code, [_in_every_lane(code, word)] * VECTORS, place)


@_compiles(types.int64(_WIDE, types.int64), word_of)
def _word_of(code: Any, wide: Any, place: Any) -> Any:
    return _or_of_words(code, _only(code, wide, place))


def _only(code: Any, wide: Any, place: Any) -> Any:
    """`wide` with every word set to 0 except the one at `place`."""
    wanted = _in_every_lane(code, place)
    places = (ir.Constant(_VECTOR, list(range(first, WORDS, VECTORS))) for first in range(VECTORS))
    return [
        code.select(code.icmp_unsigned("==", numbers, wanted), vector, _ZERO)
        for numbers, vector in zip(places, wide, strict=True)
    ]


def _funnel(code: Any, name: str, high: Any, low: Any, places: Any) -> Any:
    """Shift each pair of words as one number of 128 bits, and keep one half of it."""
    amount = _in_every_lane(code, places)
    return [_llvm(code, name, _VECTOR, *pair, amount) for pair in zip(high, low, strict=True)]


def _or_of_words(code: Any, wide: Any) -> Any:
    return _llvm(code, "vector.reduce.or", _I64, reduce(code.or_, wide))


def _in_every_lane(code: Any, word: Any) -> Any:
    return _lanes(code, code.insert_element(_ZERO, word, _I32(0)), _ZERO, [0] * LANES)


def _lanes(code: Any, first: Any, second: Any, lanes: range | list[int]) -> Any:
    """The words in `lanes`, counting through `first` and on into `second`."""
    return code.shuffle_vector(first, second, ir.Constant(ir.VectorType(_I32, LANES), list(lanes)))


def _llvm(code: Any, name: str, result: Any, *args: Any) -> Any:
    signature = ir.FunctionType(result, [arg.type for arg in args])
    function = cgutils.get_or_insert_function(code.module, signature, f"llvm.{name}.v{LANES}i64")
    return code.call(function, args)
