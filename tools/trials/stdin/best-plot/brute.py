h, w = map(int, input().split())
a = [list(map(int, input().split())) for _ in range(h)]
print(max(sum(sum(row[l:r]) for row in a[t:b])
          for b in range(h + 1) for t in range(b) for r in range(w + 1) for l in range(r)))
