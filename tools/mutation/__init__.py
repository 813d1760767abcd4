"""Mutation testing of the Darkness solvers and the validator, with cosmic-ray."""
