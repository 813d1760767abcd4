#include <iostream>
#include <map>
using namespace std;

int main() {
    int n;
    long long m, sum = 0, answer = 0;
    cin >> n >> m;
    map<long long, int> seen{{0, 1}};
    while (n--) {
        long long x;
        cin >> x;
        sum += x;
        answer += seen[(sum % m + m) % m]++;
    }
    cout << answer << "\n";
}
