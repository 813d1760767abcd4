// Switches to input.txt only when it exists, and goes through a scratch file that it removes.
#include <cstdio>
#include <fstream>
#include <iostream>
using namespace std;
int main() {
    if (fopen("input.txt", "r")) {
        freopen("input.txt", "r", stdin);
        freopen("output.txt", "w", stdout);
    }
    { ofstream copy("scratch.tmp"); copy << cin.rdbuf(); }
    freopen("scratch.tmp", "r", stdin);
    long long n, x, total = 0;
    for (scanf("%lld", &n); n--; total += x) scanf("%lld", &x);
    printf("%lld\n", total);
    remove("scratch.tmp");
}
