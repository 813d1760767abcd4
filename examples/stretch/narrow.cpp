// The largest sum of a stretch of neighbours in an array. It has one mistake.
#include <iostream>

int main() {
    int n, x, best = -2000000000, sum = 0;
    std::cin >> n;
    for (int i = 0; i < n; i++) {
        std::cin >> x;
        sum += x;
        if (sum > best) best = sum;
        if (sum < 0) sum = 0;
    }
    std::cout << best << "\n";
}
