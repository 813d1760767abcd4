// Mistake: the least common multiple of all three periods overflows 64 bits.
#include <iostream>
#include <numeric>
using namespace std;

int main() {
    long long n, a, b, c;
    cin >> n >> a >> b >> c;
    long long ab = a / gcd(a, b) * b, ac = a / gcd(a, c) * c, bc = b / gcd(b, c) * c;
    long long abc = ab / gcd(ab, c) * c;
    long long answer = n / a + n / b + n / c - n / ab - n / ac - n / bc + n / abc;
    cout << answer << "\n";
}
