"""Say what an input takes for granted beyond the samples."""

from collections.abc import Iterator, Sequence

from darkgrid.format.infer.columns import Column, Kind
from darkgrid.format.infer.evidence import gather
from darkgrid.format.infer.facts import POSSIBLE, choose
from darkgrid.format.infer.layout import Layout, Sample
from darkgrid.format.infer.naming import name_fields
from darkgrid.format.infer.spelling import Names, spell_number


def find_assumptions(
    layout: Layout, texts: Sequence[str], text: str, names: Names | None = None
) -> list[str]:
    """Return each way in which `text` goes beyond the sample `texts`, which fit `layout`."""
    samples = [Sample(each) for each in texts]
    before, after = gather(layout, samples), gather(layout, [*samples, Sample(text)])
    assert before is not None
    if after is None:
        return ["the input does not have the layout of the samples"]
    names = names or name_fields(before)
    found: list[str] = []
    for key, column in before.columns.items():
        found += _beyond(names[key], column, after.columns[key].tokens[len(column.tokens) :])
    # A fact that is no longer found with the input among the samples is one that it breaks.
    kept = {fact.spell(names) for fact in after.facts}
    for fact in choose(before.facts, POSSIBLE):
        if fact.spell(names) not in kept:
            found.append(f"`{fact.spell(names)}` does not hold, and it does in every sample")
    return found


def _beyond(name: str, column: Column, tokens: list[str]) -> Iterator[str]:
    """Yield how `tokens` go beyond the values, lengths or letters of a column."""
    if not tokens:
        return
    new = Column(column.key, column.line, column.index, column.around, [tokens], kind=column.kind)
    if column.kind == Kind.STRING:
        if letters := "".join(sorted(set(new.letters) - set(column.letters))):
            yield f'{name} has "{letters[0]}", and no sample has that letter in {name}'
        name = f"|{name}|"
    low, high = min(new.values), max(new.values)
    if low < min(column.values):
        value, bound = spell_number(low), spell_number(min(column.values))
        yield f"{name} = {value}, and no sample has {name} below {bound}"
    if high > max(column.values):
        value, bound = spell_number(high), spell_number(max(column.values))
        yield f"{name} = {value}, and no sample has {name} above {bound}"
