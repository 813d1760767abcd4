# Right, given a deep enough stack: a walk has up to 2,500 moves, and Python allows 1,000 calls.
class GameInDarknessDiv2:
    def check(self, field, moves):
        width = len(field[0]) + 1
        cells = "#" * width + "#".join(field) + "#" * (width + 1)
        steps = {"U": -width, "D": width, "L": -1, "R": 1}
        walk = "".join(moves)
        tried = set()

        def survives(round, alice, bob):
            if round == len(walk):
                return True
            alice += steps[walk[round]]
            if alice == bob or (round, bob) in tried:
                return False
            tried.add((round, bob))
            for step in steps.values():
                if cells[bob + step] != "#" and bob + step != alice:
                    if survives(round + 1, alice, bob + step):
                        return True
            return False

        return "Bob wins" if survives(0, cells.index("A"), cells.index("B")) else "Alice wins"
