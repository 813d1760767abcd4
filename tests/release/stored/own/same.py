# The total weight of an array's inversions: the sum of a[i] over all i < j with a[i] > a[j].
n = int(input())
a = list(map(int, input().split()))
print(sum(a[i] for j in range(n) for i in range(j) if a[i] > a[j]))
