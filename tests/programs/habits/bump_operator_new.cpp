// Replaces operator new with a bump allocator that never frees.
#include <cassert>
#include <iostream>
#include <map>
using namespace std;
alignas(16) static char pool[200 << 20];
void *operator new(size_t size) {
    static size_t top = sizeof pool;
    size = (size + 15) & ~size_t(15);
    assert(size < top);
    return pool + (top -= size);
}
void operator delete(void *) noexcept {}
void operator delete(void *, size_t) noexcept {}
int main() {
    int n, x;
    map<int, long long> times;
    for (cin >> n; n--; times[x]++) cin >> x;
    long long total = 0;
    for (auto &entry : times) total += entry.first * entry.second;
    cout << total << '\n';
}
