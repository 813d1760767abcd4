// _Exit with the answer still in the buffer: prints nothing.
#include <cstdio>
#include <cstdlib>
int main() {
    long long n, x, total = 0;
    for (scanf("%lld", &n); n--; total += x) scanf("%lld", &x);
    printf("%lld\n", total);
    _Exit(0);
}
