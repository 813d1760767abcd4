// Mistake: finds the diameter with two searches, which needs non-negative weights.
#include <bits/stdc++.h>
using namespace std;
vector<pair<int, int>> g[100005];
long long best;
int who = 1;
void dfs(int u, int p, long long d) {
    if (d > best) best = d, who = u;
    for (auto [v, w] : g[u]) if (v != p) dfs(v, u, d + w);
}
int main() {
    int n; cin >> n;
    for (int i = 1, u, v, w; i < n; i++) cin >> u >> v >> w, g[u].push_back({v, w}), g[v].push_back({u, w});
    dfs(1, 0, 0);
    best = 0;
    dfs(who, 0, 0);
    cout << best << endl;
}
