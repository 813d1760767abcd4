// An off-by-one that at() turns into an uncaught exception, after the answer is flushed.
#include <iostream>
#include <numeric>
#include <vector>
using namespace std;
int main() {
    int n;
    cin >> n;
    vector<long long> a(n);
    for (auto &x : a) cin >> x;
    cout << accumulate(a.begin(), a.end(), 0LL) << endl;
    cerr << a.at(n) << endl;
}
