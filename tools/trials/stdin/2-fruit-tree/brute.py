n = int(input())
parent = [0, 0, *map(int, input().split())]
kind = [0, *map(int, input().split())]
good = 0
for start in range(1, n + 1):
    path = []
    v = start
    while v:
        path.append(kind[v])
        v = parent[v]
    if len(set(path)) == len(path):
        good += 1
print(good)
