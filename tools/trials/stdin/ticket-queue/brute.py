a = []
for _ in range(int(input())):
    s = input().split()
    if s[0] == "join":
        a.append(int(s[1]))
    elif s[0] == "serve":
        a = a[1:]
    else:
        print(max(a, default=-1))
