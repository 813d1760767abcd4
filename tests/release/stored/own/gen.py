import random
import sys

random.seed(int(sys.argv[1]))
n = int(sys.argv[2])
top = random.choice([10, 1000, 100000])
print(n)
print(*[random.randint(1, top) for _ in range(n)])
