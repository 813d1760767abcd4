# Right, in Python 2 and 3: the cells where Bob could be are the bits of one integer.
class GameInDarknessDiv2:
    def check(self, field, moves):
        width = len(field[0]) + 1
        cells = "#".join(field)
        steps = {"U": -width, "D": width, "L": -1, "R": 1}
        floor = sum(1 << at for at, mark in enumerate(cells) if mark != "#")

        alice, bob = cells.index("A"), 1 << cells.index("B")
        for move in "".join(moves):
            alice += steps[move]
            safe = floor & ~(1 << alice)
            bob &= safe
            bob = (bob << 1 | bob >> 1 | bob << width | bob >> width) & safe
        return "Bob wins" if bob else "Alice wins"
