// A freopen of stdout left in from another judge: prints nothing.
#include <cstdio>
int main() {
    freopen("sum.out", "w", stdout);
    long long n, x, total = 0;
    for (scanf("%lld", &n); n--; total += x) scanf("%lld", &x);
    printf("%lld\n", total);
}
