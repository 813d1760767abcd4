/* Old-style C: main with no return type, scanf, and a global total that starts at zero. */
#include <stdio.h>
long long total;
n, x;
main() {
    for (scanf("%d", &n); n--; total += x) scanf("%d", &x);
    printf("%lld\n", total);
}
