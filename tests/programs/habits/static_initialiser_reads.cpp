// Static initialisers read the input, and one of them prints and exits before main.
#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <iostream>
#include <numeric>
#include <vector>
using namespace std;
long long rd() { long long x; cin >> x; return x; }
const int n = rd();
vector<long long> a(n);
int solved = [] {
    generate(a.begin(), a.end(), rd);
    cout << accumulate(a.begin(), a.end(), 0LL) << '\n';
    exit(0);
    return 0;
}();
int main() { puts("unreachable"); }
