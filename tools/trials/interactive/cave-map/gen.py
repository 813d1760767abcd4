import random, sys
random.seed(int(sys.argv[1]))
n = random.randint(2, min(max(2, int(sys.argv[2])), 60))
p = random.sample(range(1, n + 1), n)
print(n)
for i in range(1, n):
    print(p[i], random.choice(p[:i]))
