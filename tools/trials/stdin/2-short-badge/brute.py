from itertools import combinations

for _ in range(int(input())):
    n, k = map(int, input().split())
    print("".join(min(combinations(input(), k))))
