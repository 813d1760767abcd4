#include <bits/stdc++.h>
using namespace std;
const long long M = 1e9 + 7;
int main() {
    int n; cin >> n;
    vector<long long> a(n);
    long long s = 0, ans = 0;
    for (auto &x : a) cin >> x, s = (s + x) % M;
    for (auto x : a) {
        s = (s - x + M) % M;
        ans = (ans + s * x) % M;
    }
    cout << ans << endl;
}
