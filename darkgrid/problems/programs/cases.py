"""Where the inputs of a user's problem come from: its generators, or else edits of its tests."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from random import Random

from darkgrid.case import Input
from darkgrid.engine.problem import Cases
from darkgrid.engine.shrinker import shrink
from darkgrid.generators.protocol import rng_for
from darkgrid.impls.errors import InputError
from darkgrid.problems.programs import sizes
from darkgrid.problems.programs.codec import sort_key
from darkgrid.problems.programs.edits import varied
from darkgrid.problems.programs.generators import MOST_SEED, PROBES, ProgramGenerator
from darkgrid.problems.programs.matching import Matching
from darkgrid.problems.programs.origin import Origin, Recipe, origin_of
from darkgrid.problems.programs.problem import ProgramProblem
from darkgrid.result import JudgeError, Role
from darkgrid.text import digest

# Stands for the way in which seeds and sizes are drawn. Change it whenever that changes.
STREAM = "5871578a902e2ea1"
BIGGER = 8  # Inputs from which to tell whether a reference hangs.
CUTTING_SECONDS = 2
STAGE_LENGTH = 120  # Each stage of a guessed format gets so many cases before a bolder one starts.


class ProgramCases(Cases[str]):
    may_repeat = True
    slow_sizes = frozenset(sizes.SIZES) - {"tiny"}

    def __init__(self, parts: ProgramProblem, edits_tests: bool = False) -> None:
        """With `edits_tests` and no generator, the samples are edits of the tests."""
        self._parts, self._generators = parts, parts.generators
        self._edits_tests = edits_tests and parts.validates and not parts.generators
        self._widest = max((span for each in self._generators for span in each.spans), default=0)
        self._smallest: list[Input[str]] = []
        self._notes: list[str] | None = None
        self.length = None if self._generators or self._edits_tests else 0
        if self._edits_tests:
            self.shortfall = "without --gen, only edits of the tests were tried"
        elif not self._generators:
            self.shortfall = "without --gen, no test could be made"

    def prepare(self) -> Sequence[str]:
        """Build every helper, and see that the generators vary."""
        if self._notes is not None:
            return self._notes
        for role, program in self._parts.helpers():
            try:
                program.build  # noqa: B018
            except InputError as error:
                raise JudgeError(role, program.name, str(error)) from None
        probes = [each.probe(number) for number, each in enumerate(self._generators)]
        only_programs = all(each.program for each in self._generators)
        if probes and only_programs and all(len(set(cases)) == 1 for cases, _ in probes):
            self.length = len(probes)
        if self._parts.guess:  # Only the inputs of its most careful stage are worth trusting.
            probes = probes[:1]
        small = dict.fromkeys(case for cases, _ in probes for case in cases)
        self._smallest = sorted(small, key=lambda case: len(case.value))
        if self._edits_tests and self._parts.tests:
            self._smallest = self._cut_down()
        self._notes = [note for _, note in probes if note]
        return self._notes

    def sample(self, seed: int, index: int) -> Input[str]:
        rng = rng_for(seed, index)
        if not self._generators:
            return self._varied([*self._parts.tests, *self._smallest], rng)
        number, turn = self._turn_at(index)
        generator = self._generators[number]
        drawn = sizes.sizes_at(turn, generator.spans, self._widest, rng)
        case = self.vouched_for(generator.make(Recipe(number, rng.randrange(1, MOST_SEED), drawn)))
        shape = generator.name if len(self._generators) > 1 else ""
        return Input(case.value, size=self.size_at(index), shape=shape, origin=case.origin)

    def size_at(self, index: int) -> str:
        return sizes.size_at(self._turn_at(index)[1], self._widest) if self._widest else ""

    def fingerprint(self) -> str:
        parts = self._parts
        programs = [(program.identity, program.spec.args) for _, program in parts.helpers()]
        matching = parts.rules.comparison if isinstance(parts.rules.comparison, Matching) else None
        tests = "".join(case.value for case in parts.tests)
        formats = "".join(str(each.identity) for each in self._generators if not each.program)
        return digest(f"{STREAM} {programs} {matching} {tests}{formats}")

    def known(self) -> Sequence[Input[str]]:
        return self._parts.tests

    def small(self) -> Iterable[Input[str]]:
        return self._smallest

    def around(self, tests: Sequence[Input[str]]) -> "ProgramCases":
        return ProgramCases(replace(self._parts, tests=tests), edits_tests=True)

    def largest(self, seed: int, index: int) -> Input[str]:
        if not self._generators:
            tests = sorted(self._parts.tests, key=lambda case: len(case.value), reverse=True)
            return tests[index % len(tests)]
        number = index % len(self._generators)
        spans, rng = tuple(self._generators[number].spans), rng_for(seed, index)
        recipe = Recipe(number, rng.randrange(1, MOST_SEED), spans)
        return self.vouched_for(self._generators[number].make(recipe))

    def neighbour(self, case: Input[str], rng: Random) -> Input[str] | None:
        return self._varied([case], rng) if self._parts.validates else None

    def growth(self) -> dict[str, list[tuple[int, Input[str]]]]:
        cases = list(self._parts.tests)
        if self._widest:
            generator, cases = self._generators[0], []
            for step in range(1, 9):
                drawn = tuple(round((span + 1) ** (step / 8)) - 1 for span in generator.spans)
                cases.append(generator.make(Recipe(0, 1, drawn)))
        points = [(len(case.value), case) for case in cases]
        return {"bytes of input": sorted(points, key=lambda point: point[0])}

    def bigger(self, case: Input[str]) -> Iterator[Input[str]]:
        """Yield some bigger inputs from the user's generator of `case`.

        A format yields none, because its longer inputs may well have smaller numbers.
        """
        if (recipe := origin_of(case).recipe) and self._generators[recipe.generator].program:
            generator = self._generators[recipe.generator]
            drawn = tuple(map(min, (8 * size + 8 for size in recipe.sizes), generator.spans))
            made = (generator.make(Recipe(recipe.generator, seed, drawn)) for seed in range(BIGGER))
            yield from (other for other in made if len(other.value) >= len(case.value))

    def vouched_for(self, case: Input[str]) -> Input[str]:
        """Return `case`. Raises JudgeError if a user's generator made it and it is illegal."""
        recipe = origin_of(case).recipe
        generator = self._generators[recipe.generator] if recipe else None
        if not recipe or not isinstance(generator, ProgramGenerator):
            return case
        if why := self._parts.surely_illegal(case):
            detail = f"`{generator.call(recipe)}` made an illegal input\n{why}"
            raise JudgeError(Role.GENERATOR, generator.name, detail, case)
        return case

    def _turn_at(self, index: int) -> tuple[int, int]:
        """Return the generator of a case, and how many cases that has made before."""
        count = len(self._generators)
        if self._parts.guess and index < count * STAGE_LENGTH:
            return divmod(index, STAGE_LENGTH)
        return index % count, index // count

    def _varied(self, cases: Sequence[Input[str]], rng: Random) -> Input[str]:
        text = varied([case.value for case in cases], self._is_legal, rng)
        return Input(text, origin=Origin(edited=True))

    def _is_legal(self, text: str) -> bool:
        return self._parts.is_legal(Input(text))

    def _cut_down(self) -> list[Input[str]]:
        """Return legal inputs on the way from a test to the smallest. Edits never shorten one."""
        from darkgrid.problems.programs import cutting

        legal = []

        def keep(text: str) -> bool:
            if is_legal := self._is_legal(text):
                legal.append(Input(text))
            return is_legal

        shortest = min((case.value for case in self._parts.tests), key=len)
        shrink(cutting.PASSES, sort_key, shortest, keep, seconds=CUTTING_SECONDS)
        return legal[::-1][:PROBES]
