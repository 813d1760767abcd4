// Mistake: assumes that the best answer gives back at most 10 of the greedy choice's large stamps.
#include <bits/stdc++.h>
using namespace std;
int main() {
    int n, a, b; cin >> n >> a >> b;
    int best = n;
    for (int k = n / b; k >= max(0, n / b - 10); k--) {
        int r = n - k * b;
        best = min(best, k + r / a + r % a);
    }
    cout << best << endl;
}
