#include <bits/stdc++.h>
using namespace std;
typedef long long ll;
ll s[400005], st[400005], ad[400005];
void put(int o, int len, int t, ll x) {
    if (t == 1) s[o] = x * len, st[o] = x, ad[o] = 0;
    else s[o] += x * len, ad[o] += x;
}
ll go(int o, int l, int r, int a, int b, int t, ll x) {
    if (b < l || r < a) return 0;
    if (a <= l && r <= b) {
        if (t < 3) put(o, r - l + 1, t, x);
        return s[o];
    }
    int m = (l + r) / 2;
    if (st[o] >= 0) put(2 * o, m - l + 1, 1, st[o]), put(2 * o + 1, r - m, 1, st[o]);
    put(2 * o, m - l + 1, 2, ad[o]), put(2 * o + 1, r - m, 2, ad[o]);
    st[o] = -1, ad[o] = 0;
    ll res = go(2 * o, l, m, a, b, t, x) + go(2 * o + 1, m + 1, r, a, b, t, x);
    s[o] = s[2 * o] + s[2 * o + 1];
    return res;
}
int main() {
    int n, q; cin >> n >> q;
    for (int i = 1, x; i <= n; i++) cin >> x, go(1, 1, n, i, i, 1, x);
    while (q--) {
        int t, l, r, x = 0; cin >> t >> l >> r;
        if (t < 3) cin >> x;
        ll res = go(1, 1, n, l, r, t, x);
        if (t == 3) cout << res << "\n";
    }
}
