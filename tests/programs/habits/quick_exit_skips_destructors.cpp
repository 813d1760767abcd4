// quick_exit to skip destructors, with the flush registered by at_quick_exit.
#include <cstdio>
#include <cstdlib>
struct Slow { ~Slow() { puts("destructor ran"); } } slow;
int main() {
    at_quick_exit([] { fflush(stdout); });
    long long n, x, total = 0;
    for (scanf("%lld", &n); n--; total += x) scanf("%lld", &x);
    printf("%lld\n", total);
    quick_exit(0);
}
