/* getchar_unlocked and putchar_unlocked, with a static local that keeps the look-ahead. */
#include <stdio.h>
static long long next(void) {
    static int c = ' ';
    long long x = 0, sign = 1;
    while (c != EOF && c <= ' ') c = getchar_unlocked();
    if (c == '-') sign = -1, c = getchar_unlocked();
    for (; c >= '0'; c = getchar_unlocked()) x = x * 10 + c - '0';
    return sign * x;
}
static void put(long long x) {
    if (x < 0) putchar_unlocked('-'), x = -x;
    if (x > 9) put(x / 10);
    putchar_unlocked('0' + x % 10);
}
int main(void) {
    long long total = 0;
    for (int n = next(); n--;) total += next();
    put(total);
    putchar_unlocked('\n');
    return 0;
}
