for _ in range(int(input())):
    input()
    s = input()
    print("YES" if len({s.count(c) for c in set(s)}) == 1 else "NO")
