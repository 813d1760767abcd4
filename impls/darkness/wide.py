"""Integers of 2,048 bits for numba, held in the processor's vector registers.

In plain Python (and under NUMBA_DISABLE_JIT) they are ordinary ints. In compiled code they are one
LLVM vector of 64-bit words, which LLVM splits over whatever registers the processor has. They
support `|`, `&`, `~`, truth, and shifts by 1 to 63 places, and they never touch memory.
"""

import operator
from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import types
from numba.core.cgutils import get_or_insert_function
from numba.extending import lower_builtin, models, register_model, type_callable

WORDS = 32  # LLVM keeps a vector in registers only if its length is a power of two.


def from_word(word: int, place: int) -> int:
    """The wide integer whose word number `place` is `word`, and whose other words are 0."""
    return int(word) % 2**64 << 64 * int(place)


def word_of(wide: int, place: int) -> int:
    """Word number `place` of a wide integer, read as signed."""
    return ((wide >> 64 * place) + 2**63) % 2**64 - 2**63


_I32, _I64 = ir.IntType(32), ir.IntType(64)
_VECTOR = ir.VectorType(_I64, WORDS)
_ZERO = ir.Constant(_VECTOR, None)


class _WideType(types.Type):  # type: ignore[misc]
    pass


_WIDE = _WideType("Wide")
register_model(_WideType)(lambda manager, type_: models.PrimitiveModel(manager, type_, _VECTOR))


def _compiles(function: object, signature: Any) -> Callable[[Callable[..., Any]], None]:
    """Tell numba that `function`, for this signature, is the code that the decorated one emits."""

    def result_type(context: Any, *given: Any) -> Any:
        pairs = zip(given, signature.args, strict=True)
        fits = all(context.can_convert(have, want) is not None for have, want in pairs)
        return signature if fits else None

    def register(emit: Callable[..., Any]) -> None:
        if len(signature.args) == 1:
            type_callable(function)(lambda context: lambda a: result_type(context, a))
        else:
            type_callable(function)(lambda context: lambda a, b: result_type(context, a, b))
        lower_builtin(function, *signature.args)(lambda _, code, __, args: emit(code, *args))

    return register


for _both in operator.or_, operator.ior:
    _compiles(_both, _WIDE(_WIDE, _WIDE))(ir.IRBuilder.or_)
for _both in operator.and_, operator.iand:
    _compiles(_both, _WIDE(_WIDE, _WIDE))(ir.IRBuilder.and_)
_compiles(operator.invert, _WIDE(_WIDE))(ir.IRBuilder.not_)
_compiles(word_of, types.int64(_WIDE, types.int64))(ir.IRBuilder.extract_element)


@_compiles(from_word, _WIDE(types.int64, types.int64))
def _from_word(code: Any, word: Any, place: Any) -> Any:
    places = ir.Constant(_VECTOR, list(range(WORDS)))
    chosen = code.icmp_unsigned("==", places, _in_every_word(code, place))
    return code.select(chosen, _in_every_word(code, word), _ZERO)


@_compiles(bool, types.boolean(_WIDE))
def _is_not_zero(code: Any, wide: Any) -> Any:
    return code.icmp_unsigned("!=", _llvm(code, "vector.reduce.or", _I64, wide), _I64(0))


# A funnel shift fills each word from its neighbour:   word 2    word 1    word 0
#                                             wide    [c c c c] [b b b b] [a a a a]
#                                             below   [b b b b] [a a a a] [0 0 0 0]
#                                          wide << 1  [c c c b] [b b b a] [a a a 0]
@_compiles(operator.lshift, _WIDE(_WIDE, types.int64))
def _shift_left(code: Any, wide: Any, places: Any) -> Any:
    below = _pick(code, _ZERO, wide, range(WORDS - 1, 2 * WORDS - 1))
    return _llvm(code, "fshl", _VECTOR, wide, below, _in_every_word(code, places))


@_compiles(operator.rshift, _WIDE(_WIDE, types.int64))
def _shift_right(code: Any, wide: Any, places: Any) -> Any:
    above = _pick(code, wide, _ZERO, range(1, WORDS + 1))
    return _llvm(code, "fshr", _VECTOR, above, wide, _in_every_word(code, places))


def _in_every_word(code: Any, word: Any) -> Any:
    return _pick(code, code.insert_element(_ZERO, word, _I32(0)), _ZERO, [0] * WORDS)


def _pick(code: Any, first: Any, second: Any, places: range | list[int]) -> Any:
    """The words at `places`, counting through `first` and on into `second`."""
    return code.shuffle_vector(first, second, ir.Constant(ir.VectorType(_I32, WORDS), list(places)))


def _llvm(code: Any, name: str, result: Any, *args: Any) -> Any:
    signature = ir.FunctionType(result, [arg.type for arg in args])
    function = get_or_insert_function(code.module, signature, f"llvm.{name}.v{WORDS}i64")
    return code.call(function, args)
