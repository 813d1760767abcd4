// The largest sum of a stretch of neighbours in an array. A stretch is never empty.
#include <iostream>

int main() {
    int n, x;
    std::cin >> n;
    long long best = -1e18, sum = 0;
    for (int i = 0; i < n; i++) {
        std::cin >> x;
        sum += x;
        if (sum > best) best = sum;
        if (sum < 0) sum = 0;
    }
    std::cout << best << "\n";
}
