/* read(0) into a buffer assumed to be zeroed, write(1), then _exit. */
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>
char in[1 << 20], out[32], *p = in;
int main(void) {
    long size = 0, got;
    while ((got = read(0, in + size, sizeof in - 1 - size)) > 0) size += got;
    long long total = 0;
    for (int n = strtol(p, &p, 10); n--;) total += strtoll(p, &p, 10);
    _exit(write(1, out, sprintf(out, "%lld\n", total)) < 0);
}
