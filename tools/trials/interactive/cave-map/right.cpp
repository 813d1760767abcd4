#include <bits/stdc++.h>
using namespace std;
int ask(int u, int v) {
    cout << "? " << u << " " << v << endl;
    int d;
    if (!(cin >> d)) exit(0);
    return d;
}
int main() {
    int n; cin >> n;
    vector<vector<int>> level(n);
    vector<int> par(n + 1);
    for (int v = 1; v <= n; v++) level[ask(1, v)].push_back(v);
    for (int d = 1; d < n; d++)
        for (int v : level[d])
            for (int u : level[d - 1])
                if (ask(u, v) == 1) { par[v] = u; break; }
    cout << "!";
    for (int v = 2; v <= n; v++) cout << " " << par[v] << " " << v;
    cout << endl;
}
