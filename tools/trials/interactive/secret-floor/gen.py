import random, sys
random.seed(int(sys.argv[1]))
n = random.randint(1, min(max(1, int(sys.argv[2])), 2 * 10**9))
print(n, random.randint(1, n))
