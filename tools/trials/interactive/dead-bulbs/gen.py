import random, sys
random.seed(int(sys.argv[1]))
t = random.randint(1, 3)
print(t)
for _ in range(t):
    n = random.randint(1, min(max(1, int(sys.argv[2])), 1000))
    s = random.choices("01", k=n)
    s[random.randrange(n)] = "1"
    print(n, random.randint(1, s.count("1")))
    print("".join(s))
