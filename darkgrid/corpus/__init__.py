"""The counterexample corpus of each game, and the regressions that are kept apart from it."""

from darkgrid.corpus.store import Entry, load_corpus, load_regressions

__all__ = ["Entry", "load_corpus", "load_regressions"]
