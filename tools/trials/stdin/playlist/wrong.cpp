// Mistake: the reset between tests misses cnt[n].
#include <bits/stdc++.h>
using namespace std;
int a[200005], cnt[200005];
void solve() {
    int n, k; cin >> n >> k;
    for (int i = 0; i < n; i++) cin >> a[i];
    for (int i = 0; i < n; i++) cnt[i] = 0;
    int l = 0, d = 0, best = 0;
    for (int r = 0; r < n; r++) {
        if (cnt[a[r]]++ == 0) d++;
        while (d > k) if (--cnt[a[l++]] == 0) d--;
        best = max(best, r - l + 1);
    }
    cout << best << "\n";
}
int main() {
    int t; cin >> t;
    while (t--) solve();
}
