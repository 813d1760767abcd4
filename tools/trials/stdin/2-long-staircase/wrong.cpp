// Mistake: the difference of two reduced prefix sums may stay negative.
#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

const int MOD = 998244353;

int main() {
    int n, l, r;
    cin >> n >> l >> r;
    vector<long long> ways(n + 1), prefix(n + 2);
    ways[0] = prefix[1] = 1;
    for (int i = 1; i <= n; i++) {
        if (i >= l) ways[i] = (prefix[i - l + 1] - prefix[max(0, i - r)]) % MOD;
        prefix[i + 1] = (prefix[i] + ways[i]) % MOD;
    }
    cout << ways[n] << "\n";
}
