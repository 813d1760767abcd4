"""Tells a title or a remark from a row or a walk with a slip in it.

In doubt a line counts as a slip. That is an error which the user can mend, where passing over a
mistyped row would change the case in silence.
"""

import re

from darkgrid.problems.darkness.formats import looks
from darkgrid.problems.darkness.formats.looks import CELLS, MOVES, Item, Problem, excerpt, share

_RULES = {CELLS: "a row is made of . # A B", MOVES: "a walk is made of U D L R"}
_LOOKALIKES = CELLS + "xXoO01*_"  # What people also draw boards with.
# Such as "Data", "Ex 2", "1)", "T1" and "## 1".
_TITLE = re.compile(r"[A-Z][a-z]+(?: \w+)*:?|[1-9][0-9]*[).:]|(?:[Tt]|#+ )[0-9]+")
_NUMBERED_TITLE = re.compile(r"[A-Z][a-z]+ [0-9]+(?::|$)")
_ABOUT_A_ROW = re.compile(r"#+ +(?:<|(?:an? |the )?(?:wall|row|top|bottom|border))")
_WALK_NEXT = re.compile(r"[a-z]{3}[^:]{0,80}:\W*$", re.I)
# Such as "DOWN", "X", "RRD <- here", "then DUR" and arrows.
_LIKE_CHUNK = re.compile(r"(?!END$|EOF$)[A-Z]+|[A-Za-z]{1,2}|.*\b[UDLR]{2,}\b.*|[←↑→↓<>^v ]+")


def refuse_below_rows(line: Item, width: int, has_pieces: bool) -> None:
    """Only a comment, or words that end in a colon, may stand between a board and its walk."""
    text = line.text
    if could_be_row(text, width):
        raise mistyped(line, CELLS)
    if has_pieces and not looks.is_comment(text) and not _WALK_NEXT.search(text[-90:]):
        raise mistyped(line, MOVES if share(text, MOVES) > share(text, CELLS) else CELLS)


def refuse_prose(line: Item, below_walk: bool, adjacent: bool) -> None:
    text, adjacent = line.text, below_walk and adjacent
    if adjacent and looks.WINS.search(text):
        cause = f"{excerpt(text)} could be the answer, or a title"
        raise Problem(line.line, f"{cause}; write the verdict alone, or put // before it")
    near = adjacent and (share(text, MOVES) >= 0.5 or _LIKE_CHUNK.fullmatch(text))
    far = (below_walk or (text.isalpha() and text.isupper())) and share(text, MOVES) >= 0.75
    if (near or far) and not _NUMBERED_TITLE.match(text):
        raise mistyped(line, MOVES)
    if looks.mostly_cells(text):
        raise mistyped(line, CELLS)


def refuse_unused(text: str, line: int) -> None:
    if looks.holds_case(text):
        cause = f"{excerpt(text.strip())} holds a case among other words, or rows without quotes"
        raise Problem(line, f"{cause}; give it lines of its own, or put // before it")


def could_be_row(text: str, width: int, between_rows: bool = False) -> bool:
    """Such as "..x..", "Maze: ...", "... top" or "### wall"; but not "### first", a title."""
    is_comment, hashes = looks.is_comment(text), len(text) - len(text.lstrip("#"))
    if between_rows:
        return not is_comment or max(2, width) in (len(text), hashes)
    annotated = width > 1 and (not is_comment or _ABOUT_A_ROW.match(text))
    if annotated and re.search(rf"(?:^|[:=]\s*)[.#]{{{width}}}(?![^\s,;])", text[: looks.LONGEST]):
        return True
    is_title = _TITLE.fullmatch(text) or (looks.SPELLING.search(text) and text.strip(_LOOKALIKES))
    return len(text) == width and not is_title and (width == 1 or share(text, _LOOKALIKES) >= 0.5)


def mistyped(line: Item, letters: str) -> Problem:
    allowed = f"{MOVES} \t" if letters == MOVES else letters
    stray = line.text.lstrip(allowed)[:1]
    fault = f"{excerpt(line.text)} " + (f"holds {stray!r}" if stray else "does not fit here")
    return Problem(
        line.line, f"{fault}, but {_RULES[letters]}; if it is a remark, put // before it"
    )
