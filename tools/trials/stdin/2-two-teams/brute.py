from itertools import product

n, m = map(int, input().split())
splits = list(product([0, 1], repeat=n))
for number in range(1, m + 1):
    u, v, claim = input().split()
    splits = [s for s in splits if (s[int(u) - 1] == s[int(v) - 1]) == (claim == "same")]
    if not splits:
        print(number)
        break
else:
    print(-1)
