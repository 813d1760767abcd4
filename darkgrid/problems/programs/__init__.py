"""A problem that is made of a user's programs. Its cases are the texts that a solution reads.

`load` turns the options into a `ProgramProblem`, which holds the programs. `cases`, `judge`,
`codec` and `view` each do one of the engine's jobs with them.
"""
