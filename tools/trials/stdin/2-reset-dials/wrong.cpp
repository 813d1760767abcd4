// Mistake: 0 stands for "no pending assignment", although 0 is a legal value.
#include <iostream>
using namespace std;

const int NONE = 0;
long long sum[800000];
int tag[800000];

void put(int v, int length, int x) {
    sum[v] = 1LL * length * x;
    tag[v] = x;
}

// Returns the sum over [l, r), after it sets that range to x if `assign` is true.
long long visit(int v, int lo, int hi, int l, int r, bool assign, int x) {
    if (r <= lo || hi <= l) return 0;
    if (l <= lo && hi <= r) {
        if (assign) put(v, hi - lo, x);
        return sum[v];
    }
    int mid = (lo + hi) / 2;
    if (tag[v] != NONE) {
        put(2 * v, mid - lo, tag[v]);
        put(2 * v + 1, hi - mid, tag[v]);
        tag[v] = NONE;
    }
    long long total = visit(2 * v, lo, mid, l, r, assign, x);
    total += visit(2 * v + 1, mid, hi, l, r, assign, x);
    sum[v] = sum[2 * v] + sum[2 * v + 1];
    return total;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, q, kind, l, r, x;
    cin >> n >> q;
    for (int v = 0; v < 4 * n; v++) tag[v] = NONE;
    for (int i = 0; i < n; i++) cin >> x, visit(1, 0, n, i, i + 1, true, x);
    while (q--) {
        cin >> kind >> l >> r;
        if (kind == 1) cin >> x, visit(1, 0, n, l - 1, r, true, x);
        else cout << visit(1, 0, n, l - 1, r, false, 0) << "\n";
    }
}
