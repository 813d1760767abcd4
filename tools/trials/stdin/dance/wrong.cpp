// Mistake: takes the lcm of a value that is already reduced by the modulus.
#include <bits/stdc++.h>
using namespace std;
int p[200005], seen[200005];
int main() {
    int n; cin >> n;
    for (int i = 1; i <= n; i++) cin >> p[i];
    long long ans = 1;
    for (int i = 1; i <= n; i++) if (!seen[i]) {
        long long len = 0;
        for (int j = i; !seen[j]; j = p[j]) seen[j] = 1, len++;
        ans = lcm(ans, len) % 1000000007;
    }
    cout << ans << endl;
}
