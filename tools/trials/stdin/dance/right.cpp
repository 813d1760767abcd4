#include <bits/stdc++.h>
using namespace std;
int p[200005], seen[200005], top[200005];
int main() {
    int n; cin >> n;
    for (int i = 1; i <= n; i++) cin >> p[i];
    for (int i = 1; i <= n; i++) {
        int len = 0;
        for (int j = i; !seen[j]; j = p[j]) seen[j] = 1, len++;
        for (int d = 2; len > 1; d++) {
            int w = 1;
            while (len % d == 0) len /= d, w *= d;
            top[d] = max(top[d], w);
        }
    }
    long long ans = 1;
    for (int d = 2; d <= n; d++) if (top[d]) ans = ans * top[d] % 1000000007;
    cout << ans << endl;
}
