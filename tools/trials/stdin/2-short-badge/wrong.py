# Mistake: a kept letter is also deleted when the next one equals it.
for _ in range(int(input())):
    n, k = map(int, input().split())
    spare = n - k
    kept = []
    for letter in input():
        while spare and kept and kept[-1] >= letter:
            kept.pop()
            spare -= 1
        kept.append(letter)
    print("".join(kept[:k]))
