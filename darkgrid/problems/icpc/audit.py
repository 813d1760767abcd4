"""What `grade` checks of a package beside the verdicts: its validators, and its time margins."""

from collections.abc import Iterator, Mapping, Sequence

from darkgrid.case import Input
from darkgrid.engine.judge import NOT_ASKED, Judge
from darkgrid.engine.marking import Marks
from darkgrid.problems.icpc.layout import folded
from darkgrid.problems.icpc.package import Package
from darkgrid.problems.icpc.submissions import Submission
from darkgrid.problems.icpc.testdata import ValidatorTest
from darkgrid.problems.programs.checkers import Checker
from darkgrid.problems.programs.inputs import as_it_is
from darkgrid.problems.programs.origin import Origin
from darkgrid.problems.programs.problem import ProgramProblem
from darkgrid.result import JudgeError, Verdict
from darkgrid.run import Program


def illegal_tests(parts: ProgramProblem, tests: Sequence[Input[str]]) -> dict[str, str]:
    """Return a validator's reason for each test that it rejects."""
    reasons = {case.place: parts.surely_illegal(case) for case in tests}
    return {place: why for place, why in reasons.items() if why}


def failed_validator_tests(parts: ProgramProblem, package: Package) -> dict[str, str]:
    """Return what went wrong on each of the tests that a package has for its own validators."""
    failures = {test.name: _failure(parts, test) for test in package.validator_tests}
    return {name: why for name, why in failures.items() if why}


def rejection(parts: ProgramProblem, case: Input[str], output: str, answer: str) -> str | None:
    """Return why `output` is not accepted, be it that the output validator breaks down on it."""
    try:
        return _checked(parts, case, output, answer)
    except JudgeError as error:
        return f"the checker breaks down: {error.detail}"


def doubtful_answers(parts: ProgramProblem, tests: Sequence[Input[str]]) -> list[str]:
    """Return a warning if some .ans files pass as outputs and others do not."""
    rejected = [case for case in tests if rejection(parts, case, case.answer, case.answer)]
    if len(rejected) == len(tests):
        return []
    remark = "the output validator rejects the .ans file, which is wrong unless it holds a hint"
    return folded((case.place, remark) for case in rejected)


def tight_margins(
    package: Package,
    judge: Judge[str],
    tests: Sequence[Input[str]],
    graded: Mapping[Submission, tuple[Program, Marks]],
) -> Iterator[str]:
    """Yield a warning for each side of the time limit on which submissions come too near to it."""
    slow, quick = [], []
    for submission, (program, row) in graded.items():
        if row.error:
            continue
        limit = program.settings.time_limit
        runs = zip(tests, row.statuses, row.seconds, strict=True)
        timed = [s for case, _, s in runs if submission.is_timed(case.place) and s <= limit]
        if max(timed, default=0) * package.accepted_margin > limit:
            slow.append(f"{submission.name} takes {max(timed):.2f} s")
        with program:
            seconds = _too_quick(submission, program, row, judge, tests, package.too_slow_margin)
        if seconds is not None:
            quick.append(f"{submission.name} takes only {seconds:.2f} s")
    if slow:
        need = f"it should be at least {package.accepted_margin:g} times that"
        yield f"the time limit of {limit:g} s is tight: {', '.join(slow)}, and {need}"
    if quick:
        need = f"a slow submission should take {package.too_slow_margin:g} times the limit"
        yield f"the time limit of {limit:g} s is loose: {', '.join(quick)}, and {need}"


def _too_quick(
    submission: Submission,
    program: Program,
    row: Marks,
    judge: Judge[str],
    tests: Sequence[Input[str]],
    margin: float,
) -> float | None:
    """Return its longest time on tests that it must time out on, if that is within the margin."""
    longer = margin * program.settings.time_limit
    over = [case for case, s in zip(tests, row.statuses, strict=True) if s == Verdict.TIME_LIMIT]
    over.sort(key=lambda case: len(case.value), reverse=True)
    for rule in submission.rules:
        times = []
        for case in over:
            if rule.bounds_the_limit and rule.covers(case.place):
                run = judge.judge(program, case, NOT_ASKED, longer, plain=True)
                if run.verdict == Verdict.TIME_LIMIT:
                    break
                times.append(run.seconds)
        else:
            if times:
                return max(times)
    return None


def _failure(parts: ProgramProblem, test: ValidatorTest) -> str | None:
    case = Input(as_it_is(test.input), origin=Origin(test.name))
    illegal = parts.surely_illegal(case)
    if not test.output or not test.answer:
        is_known = parts.rules_for(case).complete  # A validator that cannot run may reject it.
        return "every input validator accepts it" if is_known and not illegal else None
    if illegal:
        return None if test.name.startswith("sample/") else illegal  # A sample is named elsewhere.
    try:
        why = _checked(parts, case, as_it_is(test.output), as_it_is(test.answer))
    except JudgeError as error:
        return f"the output validator breaks down on {test.output.name}: {error.detail}"
    if test.is_valid and why is not None:
        return f"the output validator rejects {test.output.name}: {why}"
    if not test.is_valid and why is None:
        return f"the output validator accepts {test.output.name}"
    return None


def _checked(parts: ProgramProblem, case: Input[str], output: str, answer: str) -> str | None:
    comparison = parts.rules_for(case).comparison
    if isinstance(comparison, Checker):
        return comparison.check(case, output, answer, plain=True)
    difference = comparison.first_difference(output, answer)
    return difference.description if difference else None
