/* Code golf: main calls itself and counts on argc being 1. */
#include <stdio.h>
long long total, x;
int main(int calls, char **argv) {
    if (scanf("%lld", &x) != 1) return !printf("%lld\n", total);
    if (calls > 1) total += x;
    return main(calls + 1, argv);
}
