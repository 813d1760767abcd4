h, w = map(int, input().split())
rows = [input() for _ in range(h)]
free = {(r, c) for r in range(h) for c in range(w) if rows[r][c] != "#"}
reached = {(r, c) for r, c in free if rows[r][c] == "S"}
moves = 0
while not any(rows[r][c] == "G" for r, c in reached):
    after = set(reached)
    for r, c in reached:
        for dr, dc in (0, 1), (1, 0), (0, -1), (-1, 0):
            y, x = r, c
            while (y, x) in free:
                after.add((y, x))
                y, x = y + dr, x + dc
    if after == reached:
        moves = -1
        break
    reached = after
    moves += 1
print(moves)
