"""Making the engine's Problem out of a user's programs."""

from dataclasses import replace
from functools import partial

from darkgrid.case import Input
from darkgrid.engine.problem import Problem
from darkgrid.problems.programs.cases import ProgramCases
from darkgrid.problems.programs.codec import ProgramCodec
from darkgrid.problems.programs.interactive_judge import InteractiveJudge
from darkgrid.problems.programs.judge import ProgramJudge
from darkgrid.problems.programs.passes import Passes, guess_from_examples
from darkgrid.problems.programs.problem import ProgramProblem
from darkgrid.problems.programs.view import ProgramView

NAME = "custom"  # Findings and checkpoints store it.


def assemble(parts: ProgramProblem) -> Problem[str]:
    cases = ProgramCases(parts)
    return Problem(
        NAME,
        cases,
        (InteractiveJudge if parts.rules.interactor else ProgramJudge)(parts, cases),
        Passes(parts),
        parts.validate,
        ProgramCodec(parts),
        ProgramView(parts),
        with_a_guess=partial(_with_a_guess, parts),
        programs=parts.programs(),
        notes=parts.notes,
    )


def _with_a_guess(parts: ProgramProblem, case: Input[str]) -> Problem[str] | None:
    """Return the problem with the format of its generators, if nothing else says what is legal."""
    if parts.validates or parts.guess or not parts.generators or not parts.rules.complete:
        return None
    if not (guess := guess_from_examples(parts, [case.value])):
        return None
    return assemble(replace(parts, guess=guess, tests=[*parts.tests, case]))
