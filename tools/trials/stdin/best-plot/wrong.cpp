// Mistake: the column sums overflow int.
#include <bits/stdc++.h>
using namespace std;
int a[305][305];
int main() {
    int h, w; cin >> h >> w;
    for (int i = 0; i < h; i++) for (int j = 0; j < w; j++) cin >> a[i][j];
    long long best = LLONG_MIN;
    for (int t = 0; t < h; t++) {
        vector<int> col(w);
        for (int b = t; b < h; b++) {
            long long cur = 0;
            for (int j = 0; j < w; j++) {
                col[j] += a[b][j];
                cur = max(cur, 0LL) + col[j];
                best = max(best, cur);
            }
        }
    }
    cout << best << endl;
}
