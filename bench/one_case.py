"""The generator of the usual stress loop: prints one small random case. Argument: a seed."""

import random
import sys

rng = random.Random(int(sys.argv[1]))
rows, cols = rng.randint(2, 5), rng.randint(2, 5)
alice, bob = rng.sample(range(rows * cols), 2)
cells = "".join("A" if at == alice else "B" if at == bob else "." for at in range(rows * cols))
print(rows, *(cells[r * cols : (r + 1) * cols] for r in range(rows)))
print(("RL" if alice % cols == 0 else "LR") * rng.randint(1, 4))
