"""How many mutants the five examples, the corpus and the suite kill: `make mutation`.

It fails if a mutant survives the suite without a reason in equivalent.toml.
"""

import argparse
import os
import sys
import tempfile
import tomllib
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from rich.console import Console
from rich.progress import track
from rich.table import Table

from tools.mutation.mutants import Mutant, mutants_of
from tools.mutation.trial import copy_tree, killers

ROOT = Path(__file__).parents[2]
TARGETS = {name: f"impls/darkness/{name}.py" for name in ("sets", "rules", "grid")}
STAGES = ("examples", "corpus", "suite")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=TARGETS, help="mutate just this file")
    parser.add_argument("--lines", type=int, nargs="+", help="and just these lines of it")
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    options = parser.parse_args()
    os.environ["NUMBA_DISABLE_JIT"] = "1"  # It is the kernel's Python source that is mutated.

    reasons = tomllib.loads(Path(__file__).with_name("equivalent.toml").read_text())["equivalent"]
    equivalent = {line for reason in reasons for line in reason["now"]}
    paths = [path for name, path in TARGETS.items() if options.only in (None, name)]
    with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor(options.jobs) as pool:
        copy_tree(ROOT, tree := Path(folder))
        for path in paths:
            if killers(tree, Mutant(path, (tree / path).read_text(), 0, "")):
                sys.exit(f"{path} fails without any mutation, so nothing can be measured")
        mutants = [mutant for path in paths for mutant in mutants_of(tree, path)]
        mutants = [m for m in mutants if not options.lines or m.line in options.lines]
        trials = pool.map(partial(killers, tree), mutants)
        shown = track(trials, "mutants", len(mutants), console=Console(stderr=True), transient=True)
        results, unexplained = {}, []
        for mutant, found in zip(mutants, shown, strict=True):
            results[mutant] = found
            if not found and mutant.now not in equivalent:
                unexplained.append(mutant)
                print(f"{mutant.path}:{mutant.line} survives as: {mutant.now}", flush=True)

    survivors = [mutant for mutant, found in results.items() if not found]
    table = Table("file", "mutants", *STAGES, "equivalent", box=None)
    for title, files in *((path, [path]) for path in paths), ("all", paths):
        row = [found for mutant, found in results.items() if mutant.path in files]
        kills = [sum(stage in found for found in row) for stage in STAGES]
        same = sum(m.path in files and m not in unexplained for m in survivors)
        shares = [f"{n} ({n / max(1, len(row)):.1%})" for n in (*kills, same)]
        table.add_row(title, str(len(row)), *shares)
    Console(width=120).print(table)
    return bool(unexplained)


if __name__ == "__main__":
    sys.exit(main())
