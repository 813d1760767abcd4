// Mixes printf with unsynced cout, so the order of the output is that of the flushes at exit.
#include <cstdio>
#include <iostream>
static const int fast = (std::ios::sync_with_stdio(false), std::cin.tie(nullptr), 0);
int main() {
    long long n, x, total = 0;
    std::cin >> n;
    while (std::cin >> x) total += x;
    std::printf("Case #1: ");
    std::cout << total << '\n';
}
