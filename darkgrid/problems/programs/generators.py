"""What makes inputs: a user's program, or a format."""

import inspect
import re
import sys
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from functools import wraps
from random import Random
from typing import Any

from darkgrid.case import Input
from darkgrid.engine.solutions import print_result
from darkgrid.impls.errors import InputError
from darkgrid.problems.programs.helpers import last_words, run_helper
from darkgrid.problems.programs.origin import Origin, Recipe
from darkgrid.result import JudgeError, Result, Role
from darkgrid.run import Program
from darkgrid.text import command_line

MOST_SEED = 10**9
FUNCTION_SIZES = "{1..100}"  # For a Python function that takes a size.
PROBES = 6  # Inputs from which to tell whether a generator varies.

_NUMBER = r"-?\d[\d_]*(?:[eE]\d\d?)?"
_PLACEHOLDER = re.compile(rf"\{{(?:seed|({_NUMBER})\.\.({_NUMBER}))\}}")


class Generator(ABC):
    name: str
    spans: Sequence[int]  # The width of each range of sizes.
    program: Program | None = None  # Only a program vouches for its inputs.

    @property
    @abstractmethod
    def identity(self) -> list[str]:
        """Texts that change whenever its inputs do."""

    @abstractmethod
    def make(self, recipe: Recipe, limit: float | None = None) -> Input[str]:
        """Return the input of `recipe`. Raises JudgeError if the generator fails."""

    def command(self, recipe: Recipe) -> str:
        """Return the command that prints this very input, if there is one."""
        return ""

    def probe(self, number: int) -> tuple[list[Input[str]], str]:
        """Return a few small inputs, and a warning if they show a fault. It is the `number`th."""
        return [self.make(recipe) for recipe in self._small_recipes(number)], ""

    def _small_recipes(self, number: int) -> list[Recipe]:
        return [
            Recipe(number, seed, tuple(min(size, span) for span in self.spans))
            for seed, size in enumerate([0, *[PROBES] * PROBES], start=1)
        ]


class FormatGenerator(Generator):
    def __init__(
        self, name: str, generate: Callable[[Random, int], str], notation: str, largest_size: int
    ) -> None:
        self.name, self._generate, self._notation = name, generate, notation
        self.spans = [max(largest_size - 1, 0)]

    @property
    def identity(self) -> list[str]:
        return [self.name, self._notation]

    def make(self, recipe: Recipe, limit: float | None = None) -> Input[str]:
        text = self._generate(Random(recipe.seed), recipe.sizes[0] + 1)
        return Input(text, origin=Origin(recipe=recipe._replace(choices=None)))


class ProgramGenerator(Generator):
    """The arguments of its program hold the placeholders."""

    program: Program

    def __init__(self, program: Program) -> None:
        self.program, self.name, self._args = program, program.name, program.spec.args
        self._override_seed = False  # Whether the case's seed replaces the 42 in `srand(42)`.
        for word in self._args:
            if odd := re.search(r"\{[\w.^*+-]+\}", _PLACEHOLDER.sub("", word)):
                mend = "write {seed}, or a range such as {1..1000}"
                raise InputError(f"--gen {self.name}: {odd[0]} is no placeholder; {mend}")
        ranges = (each for word in self._args for each in _PLACEHOLDER.finditer(word))
        self.spans = [_number(each[2]) - _number(each[1]) for each in ranges if each[1]]
        if min(self.spans, default=0) < 0:
            raise InputError(f"--gen {self.name}: a range must go from low to high")

    @property
    def identity(self) -> list[str]:
        return [self.program.identity, *self._args]

    def make(self, recipe: Recipe, limit: float | None = None) -> Input[str]:
        """If the recipe has choices, even none, the input's recipe has all that were made."""
        records = recipe.choices is not None
        run = run_helper(
            Role.GENERATOR,
            self.program,
            " ".join(map(str, recipe.choices or ())).encode(),
            # While a case shrinks, under a limit, a generator that fails is not blamed.
            is_fault=lambda run: limit is None and _has_failed(run),
            limit=limit,
            args=self._arguments(recipe),
            seeding=f"{recipe.seed} {self._override_seed:d} {records:d}",
        )
        if _has_failed(run):
            detail = f"`{self.call(recipe)}`: {last_words(run) or 'it printed nothing'}"
            raise JudgeError(
                Role.GENERATOR, self.name, detail, Input(run.text) if run.text else None
            )
        choices = tuple(map(int, run.choices.split())) if records else None
        return Input(run.text, origin=Origin(recipe=recipe._replace(choices=choices)))

    def call(self, recipe: Recipe) -> str:
        """Return the program's name and its arguments."""
        return command_line([self.name, *self._arguments(recipe)])

    def command(self, recipe: Recipe) -> str:
        return "" if recipe.replayed or self._override_seed else self.call(recipe)

    def probe(self, number: int) -> tuple[list[Input[str]], str]:
        """From here on it overrides a fixed seed, if that makes the inputs vary or repeat."""
        trials = []
        for self._override_seed in False, True:
            recipes = self._small_recipes(number)
            cases = [self.make(recipe) for recipe in recipes]
            varies, repeats = len(set(cases[1:])) > 1, self.make(recipes[-1]) == cases[-1]
            if not varies and not self.spans:  # It may just have few inputs to choose from.
                cases += [self.make(Recipe(number, seed)) for seed in range(100, 130)]
                varies = len(set(cases)) > 1
            trials.append((varies, repeats, self._override_seed, cases))
            if varies and repeats:
                break
        varies, repeats, self._override_seed, cases = max(trials, key=lambda trial: trial[:2])
        if not varies and not any("{seed}" in word for word in self._args):
            mend = "add {seed} to its arguments, and seed its random numbers with that"
            return cases, f"{self.name} prints the same input for each size; {mend}"
        if not varies:
            same = "for each size, whatever" if self.spans else "whatever"
            return cases, f"{self.name} prints the same input {same} its seed"
        if not repeats:
            mend = "so --seed will not repeat this run"
            return cases, f"{self.name} does not follow its seed, {mend}"
        return cases, ""

    def _arguments(self, recipe: Recipe) -> list[str]:
        sizes = iter(recipe.sizes)

        def filled(placeholder: re.Match[str]) -> str:
            return str(_number(placeholder[1]) + next(sizes) if placeholder[1] else recipe.seed)

        return [_PLACEHOLDER.sub(filled, word) for word in self._args]


def with_a_seed(args: Sequence[str]) -> tuple[str, ...]:
    """Return the arguments, with {seed} after them if they have no placeholder."""
    if any(map(_PLACEHOLDER.search, args)):
        return tuple(args)
    return *args, "{seed}"


def as_generator(function: Callable[..., Any]) -> Callable[[], None]:
    """Return a program for a function that takes nothing, a seed, or a seed and a size.

    If its first parameter is called `rng`, it gets a Random in place of the seed.
    """
    needed = _needed_parameters(function)

    @wraps(function)
    def run() -> None:
        seed, *size = map(int, sys.argv[1:])
        first = Random(seed) if needed[:1] in (["rng"], ["rnd"], ["random"]) else seed
        print_result(function(*[first, *size][: len(needed)]))

    return run


def arguments_for(function: Callable[..., Any]) -> tuple[str, ...]:
    """Return the arguments of the program that `as_generator` makes."""
    return ("{seed}", FUNCTION_SIZES) if len(_needed_parameters(function)) > 1 else ("{seed}",)


def _needed_parameters(function: Callable[..., Any]) -> list[str]:
    parameters = inspect.signature(function).parameters.values()
    return [each.name for at, each in enumerate(parameters) if each.default is each.empty or not at]


def _has_failed(run: Result) -> bool:
    return run.failed or not run.stdout


def _number(text: str) -> int:
    digits, _, exponent = text.lower().partition("e")
    return int(digits.replace("_", "") + "0" * int(exponent or 0))
