/* Reads in a constructor attribute and prints in a destructor attribute. */
#include <stdio.h>
static int n, a[1005];
static long long total;
__attribute__((constructor)) static void before(void) {
    scanf("%d", &n);
    for (int i = 0; i < n; i++) scanf("%d", a + i);
}
__attribute__((destructor)) static void after(void) { printf("%lld\n", total); }
int main(void) {
    while (n) total += a[--n];
    return 0;
}
