#include <bits/stdc++.h>
using namespace std;
int main() {
    int n, a, b; cin >> n >> a >> b;
    int best = n;
    for (int k = n / b; k >= 0; k--) {
        int r = n - k * b;
        best = min(best, k + r / a + r % a);
    }
    cout << best << endl;
}
