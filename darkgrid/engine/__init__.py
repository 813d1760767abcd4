"""The search for failures, for any problem.

A `Problem` has cases and a `Judge`. `search` puts a stream of those cases to some programs, in
batches and on any workers. It confirms each failure with plain runs, saves it as a `Finding`, and
in the end has the `Minimizer` shrink it. One `Scheduler` shares out the time.
"""
