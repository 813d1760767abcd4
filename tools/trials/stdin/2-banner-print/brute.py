s = input()
k = int(input())
shift = min(p for p in range(1, len(s) + 1) if s.startswith(s[p:]))
print(len(s) + (k - 1) * shift)
