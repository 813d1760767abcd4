// Returns the value of printf from main, so the exit status is the length of the output.
#include <cstdio>
int main() {
    long long n, x, total = 0;
    for (scanf("%lld", &n); n--; total += x) scanf("%lld", &x);
    return printf("%lld\n", total);
}
