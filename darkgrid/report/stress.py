"""What `stress` found for one solution: as attributes, as JSON and as text."""

from dataclasses import dataclass, field
from pathlib import Path
from textwrap import indent
from typing import Any

from darkgrid.case import Stage
from darkgrid.engine.diagnosis import Diagnosis
from darkgrid.engine.finding import Finding
from darkgrid.engine.problem import Problem
from darkgrid.excerpts import contrasted, excerpt
from darkgrid.result import JudgeError, Result, Verdict
from darkgrid.text import counted, duration

LABEL_WIDTH = 11
LINES_SHOWN = 10  # Of what a solution printed beside its answer.
CASE_LINES_SHOWN = 120
STAGES: dict[str, str] = {
    Stage.TESTS: "given",
    Stage.FINDINGS: "found earlier",
    Stage.TINY: "tiny in order",
    Stage.GENERATED: "generated",
}


@dataclass(frozen=True)
class Coverage:
    """What a solution was put through, without confirming and shrinking."""

    cases: int = 0
    stages: dict[str, int] = field(default_factory=dict)
    sizes: dict[str, int] = field(default_factory=dict)
    shapes: dict[str, int] = field(default_factory=dict)
    tags: dict[str, int] = field(default_factory=dict)
    sanitized: int = 0
    overflows: tuple[str, ...] = ()  # The places, as FILE:LINE.
    unjudged: dict[str, int] = field(default_factory=dict)  # By the reason.
    judged: bool = True  # Whether any case was.
    discarded: int = 0
    slowest: Any = None
    slowest_seconds: float = 0.0
    peak_megabytes: float = 0.0

    @property
    def uncompared(self) -> int:
        return sum(self.unjudged.values())


@dataclass(frozen=True)
class Report:
    problem: Problem[Any] = field(repr=False)
    solution: str  # Its file, or the function's name.
    seed: int
    language: str | None = None
    finding: Finding | None = None
    diagnosis: Diagnosis | None = field(default=None, repr=False)
    smaller: Result | None = field(default=None, repr=False)  # On a case of a guessed format.
    coverage: Coverage = field(default_factory=Coverage, repr=False)
    seconds: float = 0.0  # Of testing and shrinking, without compiling.
    warnings: tuple[str, ...] = ()
    hints: tuple[str, ...] = ()
    interrupted: bool = False
    replay: str | None = None  # The command that runs the saved case again.

    @property
    def status(self) -> str:
        if self.finding:
            return str(self.finding.verdict)
        had_to_judge = self.problem.judge.compares or not self.cases
        if had_to_judge and not self.coverage.judged and not self.interrupted:
            return str(Verdict.UNJUDGED)
        return str(Verdict.PASSED)

    @property
    def passed(self) -> bool:
        return self.status == Verdict.PASSED

    @property
    def standing(self) -> str:
        """Its status, for people. One that was cut short has not passed."""
        return "interrupted" if self.interrupted and self.passed else self.status

    @property
    def cases(self) -> int:
        """How many the search ran. Those of confirming and shrinking do not count."""
        return self.coverage.cases

    @property
    def result(self) -> Result:
        return self.finding.result if self.finding else Result()

    @property
    def counterexample(self) -> Any:
        """A Case; or, for a user's problem, the text of an input."""
        return self.result.case and self.result.case.value

    @property
    def original(self) -> Any:
        """The same, before it was shrunk."""
        return self.finding and self.finding.first.case and self.finding.first.case.value

    @property
    def expected(self) -> Any:
        return self.result.expected

    @property
    def got(self) -> str | None:
        return self.result.got

    @property
    def detail(self) -> str:
        """How it failed; or the compiler's errors; or why it could not be judged."""
        if fault := self._fault:
            return str(fault)
        if self.status == Verdict.UNJUDGED and not self.finding:
            return "; ".join(self.coverage.unjudged) or "no legal input was made"
        return self.result.detail

    @property
    def output(self) -> str:
        """The end of what it printed on that case, apart from its answer."""
        return self.result.stderr

    @property
    def saved(self) -> Path | None:
        return Path(self.finding.path) if self.finding and self.finding.path else None

    @property
    def legal(self) -> str | None:
        """Why the counterexample is taken to be legal."""
        case = self.result.case
        return str(self.problem.view.legality(case)) if case and not self._fault else None

    @property
    def input_format(self) -> str | None:
        return self.problem.view.input_format

    @property
    def likely(self) -> str:
        if not self.diagnosis:
            return ""
        named = "\nor ".join(f"{name}: {text}" for name, text in self.diagnosis.faults.items())
        return f"{named}\n(it does as that fault does on all {self.diagnosis.cases} cases tried)"

    @property
    def _fault(self) -> JudgeError | None:
        if not self.finding or self.finding.verdict != Verdict.PROBLEM_ERROR:
            return None
        return JudgeError(self.finding.blamed, self.finding.name, self.result.detail)

    def raise_any_trouble(self) -> None:
        """Raise for a search that did not end as it should, where half a result is of no use."""
        if self.interrupted:
            raise KeyboardInterrupt
        if fault := self._fault:
            raise fault

    def as_json(self) -> dict[str, Any]:
        coverage, fault = self.coverage, self._fault
        return {
            "status": self.status,
            "solution": self.solution,
            "language": self.language,
            "seed": self.seed,
            "cases": self.cases,
            "seconds": round(self.seconds, 3),
            "counterexample": self._case_as_json(self.result),
            "legal": self.legal,
            "smaller": self.smaller and self._case_as_json(self.smaller),
            "input_format": self.input_format,
            "got": self.got,
            "detail": self.detail,
            "output": self.output,
            "dialogue": self.result.dialogue or None,
            "likely_faults": list(self.diagnosis.faults if self.diagnosis else ()),
            "culprit": fault and {"role": fault.role, "program": fault.name},
            "saved": self.saved and str(self.saved),
            "replay": self.replay,
            "covered": {
                "stages": coverage.stages,
                "sizes": coverage.sizes,
                "shapes": coverage.shapes,
                **dict.fromkeys(self.problem.judge.tag_titles, 0) | coverage.tags,
                "sanitized": coverage.sanitized,
                "uncompared": coverage.uncompared,
                "unjudged": coverage.unjudged,
                "discarded": coverage.discarded,
            },
            "slowest_seconds": round(coverage.slowest_seconds, 4),
            "peak_megabytes": round(coverage.peak_megabytes, 1),
            "warnings": list(self.warnings),
            "hints": list(self.hints),
            "interrupted": self.interrupted,
        }

    def _case_as_json(self, result: Result) -> dict[str, Any] | None:
        if not result.case:
            return None
        return self.problem.codec.encode(result.case.value) | {"expected": result.expected}

    def __str__(self) -> str:
        """Return the report for people. It may hold the solution's own control characters."""
        if self.status == Verdict.COMPILE_ERROR:
            return "\n".join([self.detail, *(f"hint: {hint}" for hint in self.hints)])
        if self.passed:
            return f"{self.headline}\n{labelled(self.facts)}"
        return "\n\n".join(filter(None, [self.headline, self._shown(), labelled(self.facts)]))

    def _shown(self) -> str:
        if not (case := self.result.case):
            return ""
        return indent(excerpt(self.problem.view.show(case.value), CASE_LINES_SHOWN), "    ")

    @property
    def headline(self) -> str:
        describe_size, cost = self.problem.view.describe_size, self.problem.codec.cost
        if self.passed:
            survived = f"survived {counted(self.cases, 'case')} in {self.seconds:.1f} s"
            return f"{self.standing}: {self.solution} ({self.language}) {survived}"
        if self._fault:
            return f"{self.status}: {self.detail}"
        if self.status == Verdict.UNJUDGED:
            return f"{self.status}: {self.solution} could not be judged: {self.detail}"
        if not self.result.case:
            return f"{self.status}: {self.solution}"
        headline = f"{self.status}: {self.solution} fails on {describe_size(self.counterexample)}"
        if cost(self.original) > cost(self.counterexample):
            before = describe_size(self.original).removeprefix("an input of ")
            headline += f" (shrunk from {before})"
        return headline

    @property
    def facts(self) -> dict[str, str]:
        """All that there is to say under the headline and the case, by label."""
        view = self.problem.view
        if self.passed:
            return self._survival() | view.setting()
        if not self.result.case:
            return view.setting()
        facts = {"expected": "", "got": ""}
        if self.result.failed and not self._fault:
            printed = (line[-200:] for line in self.output.strip().split("\n")[-LINES_SHOWN:])
            facts |= {"failure": self.detail, "likely": self.likely, "printed": "\n".join(printed)}
            facts |= view.facts(self.result, self.language or "")
            facts["hint"] = "\n".join(filter(None, [facts.get("hint"), *self.hints]))
        if self.smaller:
            facts["smaller"] = self._describe_smaller(self.smaller)
        return facts | view.setting() | {"saved": self._files(), "replay": self.replay or ""}

    def _describe_smaller(self, smaller: Result) -> str:
        assert smaller.case
        expected, got = contrasted(smaller.expected or "", smaller.got)
        return "\n".join(
            [
                "this one fails too; it fits a format that is guessed from the generator's outputs",
                indent(excerpt(self.problem.view.show(smaller.case.value), 40), "    "),
                labelled({"expected": expected, "got": got or smaller.detail}),
            ]
        )

    def _files(self) -> str:
        """Return the names of the saved files that a user would open."""
        if not self.saved:
            return ""
        first, *others = self.problem.codec.attachments(self.counterexample, self.expected) or [
            ".json"
        ]
        return ", ".join([str(self.saved.with_suffix(first)), *others])

    def _survival(self) -> dict[str, str]:
        coverage, view, titles = self.coverage, self.problem.view, self.problem.judge.tag_titles
        stages = coverage.stages.items()
        facts = {
            "cases": ", ".join(f"{n:,} {STAGES.get(name, view.known_cases)}" for name, n in stages),
            "sizes": ", ".join(f"{n:,} {size}" for size, n in coverage.sizes.items()),
            "shapes": ", ".join(coverage.shapes),
            "verdicts": ", ".join(f"{titles[tag]} {n:,}" for tag, n in coverage.tags.items()),
            "unjudged": "\n".join(f"{n:,}: {why}" for why, n in coverage.unjudged.items()),
            "sanitized": counted(coverage.sanitized, "case") if coverage.sanitized else "",
        }
        if coverage.overflows:
            places = ", ".join(coverage.overflows)
            facts["overflow"] = f"at {places}; unless you meant it, this may be the mistake"
        if coverage.slowest is not None:
            slowest = view.describe_size(coverage.slowest)
            facts["slowest"] = f"{duration(coverage.slowest_seconds)}, on {slowest}"
            facts["memory"] = f"{coverage.peak_megabytes:.1f} MB at the peak"
        return facts


def labelled(facts: dict[str, str]) -> str:
    """Return two columns, without the facts that are empty."""
    return "\n".join(
        f"{label:<{LABEL_WIDTH}}{indent(text, ' ' * LABEL_WIDTH, bool)[LABEL_WIDTH:]}"
        for label, text in facts.items()
        if text
    ).replace(f"\n{' ' * LABEL_WIDTH}\n", "\n\n")
