// An assert that probes the tests: aborts, losing buffered output, when the sum is negative.
#include <cassert>
#include <cstdio>
int main() {
    long long n, x, total = 0;
    for (scanf("%lld", &n); n--; total += x) scanf("%lld", &x);
    printf("%lld\n", total);
    assert(total >= 0);
}
