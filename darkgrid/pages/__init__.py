"""What every page shares: the player of replays, and the care not to overwrite other files."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from darkgrid.excerpts import excerpt
from darkgrid.files import check_file, write_atomically
from darkgrid.text import printable

TEMPLATES = Path(__file__).with_name("templates")
REPORT = TEMPLATES / "report.html"  # Text alone, where there is no board to replay.
SIGNATURE = b'<meta name="generator" content="darkgrid">'
LONGEST_TEXT = 4000  # So that a flood of output cannot swell the page.
LONGEST_INPUT = 100_000  # In bytes. A longer one is shown in part, and cannot be copied.


@dataclass(frozen=True)
class Failure:
    """How a solution failed on the case that a page replays. What is empty is left out."""

    expected: str
    got: str = ""
    detail: str = ""  # How it failed, if not by its answer.
    likely: str = ""  # The known fault that answers as the solution does.
    output: str = ""  # What it printed.
    input: bytes = b""  # Exactly as the solution read it.
    replay: str = ""  # The command that runs the case again. It is never cut.
    saved: str = ""  # The file that holds the input.

    @property
    def input_to_copy(self) -> str | None:
        """Return the input as text, or None if it is too long or a clipboard would change it."""
        if len(self.input) > LONGEST_INPUT or b"\0" in self.input:
            return None
        try:
            return self.input.decode()
        except UnicodeDecodeError:
            return None

    @property
    def input_to_show(self) -> str:
        text = self.input.decode(errors="backslashreplace").replace("\r\n", "\n")
        return excerpt(text) if len(self.input) > LONGEST_INPUT else text


def write_page(
    path: Path,
    template: Path,
    data: Mapping[str, Any],
    *,
    title: str,
    notes: Mapping[str, str] | None = None,
    failure: Failure | None = None,
    force: bool = False,
) -> None:
    """Render `template`, which extends page.html. A script finds `data` in `replay.data`."""
    import jinja2

    check_page_path(path, force=force)
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader([template.parent, TEMPLATES]),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    environment.filters |= {"whole": _whole, "cut": _cut, "number": "{:,}".format}
    page = environment.get_template(template.name)
    write_atomically(path, page.render(title=title, notes=notes or {}, failure=failure, data=data))


def check_page_path(path: Path, *, force: bool = False) -> None:
    """Raise unless `path` may be written. Only an earlier replay is replaced without `force`."""
    with suppress(OSError):
        if path.is_file():
            with path.open("rb") as file:
                force = force or SIGNATURE in file.read(200)
    check_file(path, force=force)


def _whole(text: str) -> str:
    return printable(text, keep="\n\t")


def _cut(text: str) -> str:
    if len(text) > LONGEST_TEXT:
        text = f"{text[:LONGEST_TEXT]} ..."
    return _whole(text)
