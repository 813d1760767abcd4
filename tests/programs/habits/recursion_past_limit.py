# Recursion just past the default limit: RecursionError, and nothing printed.
input()
a = list(map(int, input().split()))
def go(i):
    if i == 1001:
        return 0
    return (a[i] if i < len(a) else 0) + go(i + 1)
print(go(0))
