def ask(i, j):
    print("?", i, j, flush=True)
    return int(input())
n = int(input())
beat = [[] for _ in range(n + 1)]
def play(l, r):
    if l == r:
        return l
    m = (l + r) // 2
    a, b = play(l, m), play(m + 1, r)
    w = ask(a, b)
    beat[w].append(a + b - w)
    return w
best, *rest = beat[play(1, n)]
for x in rest:
    best = ask(best, x)
print("!", best, flush=True)
