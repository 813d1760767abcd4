/* A non-void function with no return, harmless in C because its value is never used. */
#include <stdio.h>
long long total;
int add(int x) { total += x; }
int main() {
    int n, x;
    for (scanf("%d", &n); n--; add(x)) scanf("%d", &x);
    printf("%lld\n", total);
}
