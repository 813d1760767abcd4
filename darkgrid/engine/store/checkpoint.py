"""Checkpoints: how many units are done and their tally, as one JSON file that is replaced whole."""

import json
from collections import Counter
from pathlib import Path

from darkgrid.decoding import decoded
from darkgrid.engine.job import Job, State
from darkgrid.engine.statistics import Key, Tally
from darkgrid.engine.store.counts import parse_key, spell_key
from darkgrid.files import check_file, write_atomically
from darkgrid.impls.errors import InputError
from darkgrid.text import digest

FORMAT = "darkgrid-checkpoint"
VERSION = 1

_STORED = ("options", "units", "seconds", "halted", "counts", "findings", "peaks")


class CannotResume(InputError):
    """The checkpoint is sound, but of another campaign. `state` is what it holds."""

    def __init__(self, message: str, state: State) -> None:
        super().__init__(message)
        self.state = state


def resume(path: Path, job: Job) -> State:
    """Return where `job` stands according to the file, which need not exist yet."""
    check_file(path, force=True)
    state = read_checkpoint(path)
    if state is None:
        return State(job.options)
    if obstacle := _obstacle(state, job):
        mend = "it needs the same options and programs; name another file to start afresh"
        raise CannotResume(f"{path}: cannot go on from it: {obstacle}; {mend}", state)
    state.tally.findings[:] = map(job.decode, state.tally.findings)
    return state


def seed_in(path: Path | None) -> int | None:
    earlier = read_checkpoint(path) if path else None
    return earlier.options.get("seed") if earlier else None


def read_checkpoint(path: Path) -> State | None:
    """Return what the file holds, with its findings as JSON; or None if it is empty or absent."""
    foreign = InputError(f"{path}: this is not a darkgrid checkpoint, so it is left alone")
    try:
        if not path.exists():
            return None
        if not path.is_file():
            raise foreign
        with path.open("rb") as file:  # A huge file that is none of ours is not read to its end.
            data = file.read(1 << 20)
            data += file.read() if FORMAT in decoded(data[:4096]) else b""
    except OSError as error:
        raise InputError(f"{path}: cannot read it: {error.strerror or error}") from error
    if not data:
        return None
    try:
        record = json.loads(decoded(data))
    except (ValueError, RecursionError):
        raise foreign from None
    if not isinstance(record, dict) or record.get("format") != FORMAT:
        raise foreign
    if record.get("version") != VERSION:
        found = f"this checkpoint has version {record.get('version')!r}"
        raise InputError(f"{path}: {found}, and this darkgrid reads {VERSION}; upgrade darkgrid")
    stored = {key: record[key] for key in _STORED if key in record}
    if record.get("digest") != digest(json.dumps(stored, sort_keys=True)):
        raise InputError(f"{path}: this checkpoint has been altered, so it is left alone")
    counts = Counter[Key]()
    for key, count in record["counts"].items():
        counts[parse_key(key)] += count
    peaks = {parse_key(key): (high, unit) for key, (high, unit) in record.get("peaks", {}).items()}
    tally = Tally(counts, record["findings"], record["halted"], peaks=peaks)
    return State(record["options"], tally, record["units"], record["seconds"])


def write_checkpoint(path: Path, job: Job, state: State) -> None:
    stored = {
        "options": state.options,
        "units": state.units,
        "seconds": round(state.seconds, 3),
        "halted": state.tally.halted,
        "counts": {spell_key(key): count for key, count in state.tally.counts.items()},
        "findings": [job.encode(finding) for finding in state.tally.findings],
    }
    if state.tally.peaks:
        stored["peaks"] = {spell_key(key): peak for key, peak in state.tally.peaks.items()}
    seal = digest(json.dumps(stored, sort_keys=True))
    record = {"format": FORMAT, "version": VERSION, **stored, "digest": seal}
    write_atomically(path, json.dumps(record, indent=1) + "\n")


def _obstacle(state: State, job: Job) -> str | None:
    theirs, ours = state.options, json.loads(json.dumps(job.options))
    changed = [key for key in {**ours, **theirs} if theirs.get(key) != ours.get(key)]
    if changed == ["generators"]:
        return "the generators have changed since it was made, so its cases are no longer theirs"
    if changed:
        keys = ["command"] if "command" in changed else [k for k in changed if k != "generators"]
        return "; ".join(
            f"its {key} is {json.dumps(theirs.get(key))}, not {json.dumps(ours.get(key))}"
            for key in keys
        )
    if job.units is not None and state.units > job.units and not state.tally.halted:
        return f"it has done {state.units:,}, which is more than the {job.units:,} asked for"
    return None
