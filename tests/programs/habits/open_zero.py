# Reads with open(0) and writes with open(1), closing both descriptors.
with open(0) as source:
    n, *a = map(int, source.read().split())
with open(1, "w") as sink:
    print(sum(a), file=sink)
