// Output gathered in a string that atexit prints, with exit called deep in a recursion.
#include <cstdlib>
#include <iostream>
#include <string>
using namespace std;
string out;
void go(int left, long long total) {
    if (!left) out += to_string(total) + "\n", exit(0);
    long long x;
    cin >> x;
    go(left - 1, total + x);
    out += "-1\n";
}
int main() {
    atexit([] { cout << out; });
    int n;
    cin >> n;
    go(n, 0);
}
