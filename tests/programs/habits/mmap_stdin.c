/* mmap of standard input, with a fallback to fread when it is not a regular file. */
#include <stdio.h>
#include <sys/mman.h>
#include <sys/stat.h>
static char spare[1 << 20], *p, *end;
static long long next(void) {
    long long x = 0, sign = 1;
    while (p < end && *p <= ' ') p++;
    if (p < end && *p == '-') sign = -1, p++;
    while (p < end && *p >= '0') x = x * 10 + *p++ - '0';
    return sign * x;
}
int main(void) {
    struct stat st;
    p = MAP_FAILED;
    if (!fstat(0, &st) && S_ISREG(st.st_mode)) p = mmap(0, st.st_size, PROT_READ, MAP_PRIVATE, 0, 0);
    if (p != MAP_FAILED) end = p + st.st_size;
    else p = spare, end = spare + fread(spare, 1, sizeof spare, stdin);
    long long total = 0;
    for (int n = next(); n--;) total += next();
    printf("%lld\n", total);
    return 0;
}
