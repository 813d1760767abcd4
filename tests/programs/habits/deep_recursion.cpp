// A recursive lambda that uses about half of the default 8 MB stack.
#include <functional>
#include <iostream>
#include <vector>
using namespace std;
int main() {
    int n;
    cin >> n;
    vector<int> a(30000);
    for (int i = 0; i < n; i++) cin >> a[i];
    function<long long(size_t)> go = [&](size_t i) -> long long {
        if (i == a.size()) return 0;
        volatile long long frame[10];
        frame[i % 10] = a[i];
        long long rest = go(i + 1);
        return rest + frame[i % 10];
    };
    cout << go(0) << '\n';
}
