/* setvbuf with buffers of its own, and fclose of both streams at the end. */
#include <stdio.h>
static char in[1 << 16], out[1 << 16];
int main(void) {
    setvbuf(stdin, in, _IOFBF, sizeof in);
    setvbuf(stdout, out, _IOFBF, sizeof out);
    long long total = 0, x;
    scanf("%*d");
    while (scanf("%lld", &x) != EOF) total += x;
    printf("%lld\n", total);
    fclose(stdin);
    fclose(stdout);
    return 0;
}
