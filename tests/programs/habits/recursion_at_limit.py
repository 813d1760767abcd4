# Recursion that stays just inside the default limit of 1000 frames.
input()
a = list(map(int, input().split()))
def go(i):
    if i == 995:
        return sum(a[i:])
    return (a[i] if i < len(a) else 0) + go(i + 1)
print(go(0))
