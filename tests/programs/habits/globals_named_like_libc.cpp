// Globals that share names with libc functions the program never declares.
#include <cstdio>
int link[1005], read, write, fork, pipe[2], dup2, close, kill, wait, time;
long long open[1005];
int main() {
    scanf("%d", &read);
    for (time = 1; time <= read; time++) {
        scanf("%d", link + time);
        open[time] = open[time - 1] + link[time];
    }
    printf("%lld\n", open[read]);
}
