// The usual template: pragmas, int defined as long long, signed main and unsynced cin.
#pragma GCC optimize("O3,unroll-loops")
#pragma comment(linker, "/STACK:268435456")
#include <bits/stdc++.h>
using namespace std;
#define int long long
#define endl '\n'
#define all(v) (v).begin(), (v).end()
signed main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr)->tie(nullptr);
    cin.exceptions(cin.failbit);
    int n;
    cin >> n;
    vector<int> a(n);
    for (int &x : a) cin >> x;
    cout << accumulate(all(a), 0LL) << endl;
    cerr << "time: " << 1.0 * clock() / CLOCKS_PER_SEC << endl;
}
