#include <bits/stdc++.h>
using namespace std;
int main() {
    int q; cin >> q;
    deque<int> a, mx;
    while (q--) {
        string s; cin >> s;
        if (s == "join") {
            int x; cin >> x;
            a.push_back(x);
            while (mx.size() && mx.back() < x) mx.pop_back();
            mx.push_back(x);
        } else if (s == "ask") cout << (mx.empty() ? -1 : mx[0]) << "\n";
        else if (a.size()) {
            if (mx.size() && mx[0] == a[0]) mx.pop_front();
            a.pop_front();
        }
    }
}
