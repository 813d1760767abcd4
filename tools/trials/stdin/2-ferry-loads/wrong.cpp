// Mistake: the search starts at 1, so a car heavier than the capacity gets a trip of its own.
#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

int main() {
    int t;
    cin >> t;
    while (t--) {
        int n, k;
        cin >> n >> k;
        vector<long long> a(n);
        for (auto &x : a) cin >> x;
        long long lo = 1, hi = 2e14;
        while (lo < hi) {
            long long mid = (lo + hi) / 2, load = 0;
            int trips = 1;
            for (auto x : a) {
                if (load + x > mid) trips++, load = 0;
                load += x;
            }
            if (trips <= k) hi = mid;
            else lo = mid + 1;
        }
        cout << lo << "\n";
    }
}
