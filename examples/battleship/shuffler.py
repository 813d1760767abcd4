import random


class Shuffler:
    def __init__(self, rules, seed):
        self.cells = [(r, c) for r in range(rules.rows) for c in range(rules.cols)]
        random.Random(seed).shuffle(self.cells)

    def shoot(self):
        return self.cells[-1]

    def observe(self, cell, reply):  # reply.hit, and reply.sunk: a length or None
        self.cells.pop()


make_player = Shuffler  # Called as make_player(rules, seed) for each game.
