#include <bits/stdc++.h>
using namespace std;
vector<pair<int, int>> g[100005];
long long best;
long long dfs(int u, int p) {
    long long down = 0;
    for (auto [v, w] : g[u]) if (v != p) {
        long long d = dfs(v, u) + w;
        best = max(best, down + d);
        down = max(down, d);
    }
    return down;
}
int main() {
    int n; cin >> n;
    for (int i = 1, u, v, w; i < n; i++) cin >> u >> v >> w, g[u].push_back({v, w}), g[v].push_back({u, w});
    dfs(1, 0);
    cout << best << endl;
}
