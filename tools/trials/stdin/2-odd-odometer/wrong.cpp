// Mistake: only the largest prime factor of the base is taken to limit the zeros, as in base 10.
#include <algorithm>
#include <iostream>
using namespace std;

long long exponent(long long n, long long p) {
    long long total = 0;
    while (n /= p) total += n;
    return total;
}

int main() {
    long long n, b, answer = 2e18;
    cin >> n >> b;
    for (long long p = 2; b > 1; p++) {
        if (p * p > b) p = b;
        int power = 0;
        while (b % p == 0) b /= p, power++;
        if (power) answer = exponent(n, p) / power;
    }
    cout << answer << "\n";
}
