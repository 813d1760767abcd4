# Mistake: rays are compared by their floating-point angle, which merges close ones.
import math

rays = set()
for _ in range(int(input())):
    x, y = map(int, input().split())
    rays.add(math.atan2(y, x))
print(len(rays))
