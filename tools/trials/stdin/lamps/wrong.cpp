// Mistake: the sweep stops one second before the largest coordinate.
#include <bits/stdc++.h>
using namespace std;
const int N = 1e6;
int d[N + 5];
int main() {
    int n; cin >> n;
    for (int l, r; n--;) cin >> l >> r, d[l]++, d[r + 1]--;
    int best = 0, cnt = 0, cur = 0;
    for (int i = 1; i < N; i++) {
        cur += d[i];
        if (cur > best) best = cur, cnt = 0;
        cnt += cur == best;
    }
    cout << best << " " << cnt << endl;
}
