// Its own read() and write(), and a non-void function with no return that always exits first.
#include <cstdint>
#include <cstdlib>
#include <iostream>
using namespace std;
inline long long read() { long long x; cin >> x; return x; }
inline void write(long long x) { cout << x << '\n'; }
int solve() {
    long long total = 0;
    for (int n = read(); n--;) total += read();
    write(total);
    exit(0);
}
int unused(int x) { cerr << x; }
int32_t main(int32_t, char *[]) { solve(); }
