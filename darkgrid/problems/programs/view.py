"""What a report says about an input of a user's problem."""

import re
from dataclasses import replace
from typing import Any

from darkgrid.case import Input
from darkgrid.decoding import encoded
from darkgrid.engine.view import View
from darkgrid.excerpts import contrasted, excerpt
from darkgrid.problems.programs.matching import Matching
from darkgrid.problems.programs.origin import Legal, origin_of
from darkgrid.problems.programs.problem import ProgramProblem
from darkgrid.result import Result, Verdict
from darkgrid.text import command_line, counted

DIALOGUE_LINES = 40
FEW_TOKENS = 4
MOST_ASSUMPTIONS = 4


class ProgramView(View[str]):
    def __init__(self, parts: ProgramProblem) -> None:
        self._parts = parts
        self.known_cases = "of the package" if parts.rules_of else "of the samples"
        if input_format := parts.format or (parts.guess and parts.guess.format):
            self.input_format = str(input_format)

    def show(self, value: str) -> str:
        return self._parts.signature.show(value) if self._parts.signature else value

    def describe_size(self, value: str) -> str:
        return f"an input of {counted(len(encoded(value)), 'byte')}"

    def legality(self, case: Input[str]) -> str:
        return self._parts.legality(case)

    def setting(self) -> dict[str, str]:
        if not self._parts.guess:
            return {}
        option = command_line(["--input", self._parts.guess.format])
        return {"format": f"{option}\nThat is a guess. Correct it from the statement, and pass it."}

    def facts(self, result: Result, language: str) -> dict[str, str]:
        assert result.case
        case, comparison = result.case, self._parts.rules_for(result.case).comparison
        facts: dict[str, Any] = {"from": self._source(case), "assumes": self._assumptions(case)}
        if self._parts.rules.interactor:
            return facts | {"dialogue": excerpt(result.dialogue, DIALOGUE_LINES)}
        if self._parts.signature:
            facts["paste"] = excerpt(self._parts.signature.for_the_site(case.value), 40)
        spans = None, None
        if isinstance(comparison, Matching) and result.verdict == Verdict.WRONG_ANSWER:
            got, expected = result.got or "", result.expected
            if difference := comparison.first_difference(got, expected):
                spans = difference.answer, difference.output  # type: ignore[assignment]
            if len(f"{expected} {got}".split()) == 2:  # The two outputs say it all.
                facts["failure"] = result.detail.partition("\n")[2]
            if not replace(comparison, case_sensitive=False).first_difference(got, expected):
                facts["hint"] = (
                    "the outputs differ only in letter case; "
                    "if the judge allows that, give --compare nocase"
                )
        facts["expected"], facts["got"] = contrasted(result.expected or "", result.got, *spans)
        parts = self._parts
        if not (parts.validates or parts.guess) and len(case.value.split()) > FEW_TOKENS:
            facts["smaller"] = (
                "only inputs that you or your generator made are sure to be legal;\n"
                "with --input or --validator, darkgrid also drops items and lowers numbers"
            )
        return facts

    def _source(self, case: Input[str]) -> str:
        """Return the generator's command, if that alone made the input; or the test's name."""
        origin = origin_of(case)
        if origin.recipe:
            return self._parts.generators[origin.recipe.generator].command(origin.recipe)
        return origin.test if origin.is_given else ""

    def _assumptions(self, case: Input[str]) -> str:
        guess = self._parts.guess
        if not guess or self._parts.legality(case) != Legal.ASSUMED:
            return ""
        first = "this input rests on a guessed format, so check it against the statement"
        reasons = [re.sub(r"\.$", "", each) for each in guess.assumptions(case.value)]
        return "\n".join([first, *reasons[:MOST_ASSUMPTIONS]])
