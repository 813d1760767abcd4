// Solves in a pthread with a 256 MB stack, and recurses further than the default stack allows.
#include <cstdio>
#include <pthread.h>
const int DEPTH = 150000;
int n, a[DEPTH];
__attribute__((noinline)) long long go(int i) {
    if (i == DEPTH) return 0;
    volatile long long frame[12];
    frame[i % 12] = a[i];
    long long rest = go(i + 1);
    return rest + frame[i % 12];
}
void *solve(void *) {
    scanf("%d", &n);
    for (int i = 0; i < n; i++) scanf("%d", a + i);
    printf("%lld\n", go(0));
    return nullptr;
}
int main() {
    pthread_attr_t attr;
    pthread_t thread;
    pthread_attr_init(&attr);
    pthread_attr_setstacksize(&attr, 256 << 20);
    pthread_create(&thread, &attr, solve, nullptr);
    pthread_join(thread, nullptr);
}
