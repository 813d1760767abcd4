// A global IO object that calls fread in its constructor and fwrite in its destructor.
#include <cstdio>
#include <cstdlib>
struct IO {
    char in[1 << 20], out[1 << 16], *p = in, *q = out;
    IO() { in[fread(in, 1, sizeof in - 1, stdin)] = 0; }
    ~IO() { fwrite(out, 1, q - out, stdout); }
    long long get() { return strtoll(p, &p, 10); }
    void put(long long x) { q += sprintf(q, "%lld\n", x); }
} io;
int main() {
    long long total = 0;
    for (int n = io.get(); n--;) total += io.get();
    io.put(total);
}
