h, w = map(int, input().split())
a = [list(map(int, input().split())) for _ in range(h)]


def needs(r, c, coins, lowest):
    if r == h or c == w:
        return
    coins += a[r][c]
    lowest = min(lowest, coins)
    if (r, c) == (h - 1, w - 1):
        yield -lowest
    yield from needs(r + 1, c, coins, lowest)
    yield from needs(r, c + 1, coins, lowest)


print(min(needs(0, 0, 0, 0)))
