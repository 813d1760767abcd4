import random, sys
random.seed(int(sys.argv[1]))
n = random.randint(2, min(max(2, int(sys.argv[2])), 1000))
print(n)
print(*random.sample(range(1, n + 1), n))
