// Unseeded rand(), whose first value shows in the output if the process is not fresh.
#include <cstdio>
#include <cstdlib>
#include <iostream>
#include <numeric>
#include <vector>
using namespace std;
int main() {
    int first = rand(), n;
    srand(1);
    if (first != rand()) puts("rand was already used");
    cin >> n;
    vector<long long> a(n);
    for (auto &x : a) cin >> x;
    for (int i = 1; i < n; i++) swap(a[i], a[rand() % (i + 1)]);
    cout << accumulate(a.begin(), a.end(), 0LL) << '\n';
}
