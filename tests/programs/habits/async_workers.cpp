// Splits the work over std::async tasks, each with a thread_local total.
#include <future>
#include <iostream>
#include <vector>
using namespace std;
thread_local long long part;
int main() {
    int n;
    cin >> n;
    vector<int> a(n);
    for (int &x : a) cin >> x;
    vector<future<long long>> tasks;
    for (int k = 0; k < 3; k++)
        tasks.push_back(async(launch::async, [&, k] {
            for (int i = k; i < n; i += 3) part += a[i];
            return part;
        }));
    for (auto &task : tasks) part += task.get();
    cout << part << '\n';
}
