"""The five examples in TopCoder's statement of GameInDarknessDiv2 (SRM 588), with their answers."""

from darkgrid.impls.darkness.rules import ALICE_WINS, BOB_WINS, Case

EXAMPLES = (
    (Case(["A.B..", "##.##", "##.##"], ["RRDUR"]), ALICE_WINS),
    (Case(["A.B..", "##.##", "##..."], ["RRRLD"]), BOB_WINS),
    (Case(["###.#", "###..", "A..B#", "###..", "###.#"], ["RR", "R", "UDD"]), ALICE_WINS),
    (Case(["A.###", ".B..."], ["RDRRRLLLLUDUDRLURDLUD"]), BOB_WINS),
    (Case([".....", ".#.#.", "##.#.", "A###.", "B...."], ["D"]), ALICE_WINS),
)
