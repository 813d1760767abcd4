// Mistake: Dijkstra does not skip stale queue entries, so some routes count twice.
#include <bits/stdc++.h>
using namespace std;
typedef long long ll;
int main() {
    int n, m; cin >> n >> m;
    vector<vector<pair<int, int>>> g(n + 1);
    for (int u, v, w; m--;) cin >> u >> v >> w, g[u].push_back({v, w}), g[v].push_back({u, w});
    vector<ll> d(n + 1, 1e18), c(n + 1);
    priority_queue<pair<ll, int>> q;
    d[1] = 0, c[1] = 1, q.push({0, 1});
    while (q.size()) {
        auto [x, u] = q.top(); q.pop();
        for (auto [v, w] : g[u]) {
            if (d[u] + w < d[v]) d[v] = d[u] + w, c[v] = c[u], q.push({-d[v], v});
            else if (d[u] + w == d[v]) c[v] = (c[v] + c[u]) % 998244353;
        }
    }
    cout << d[n] << " " << c[n] << endl;
}
