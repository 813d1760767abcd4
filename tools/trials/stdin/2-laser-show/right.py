import math

rays = set()
for _ in range(int(input())):
    x, y = map(int, input().split())
    g = math.gcd(x, y)
    rays.add((x // g, y // g))
print(len(rays))
