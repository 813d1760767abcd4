#include <bits/stdc++.h>
using namespace std;
int main() {
    int n, m; cin >> n >> m;
    vector<vector<int>> g(n + 1);
    vector<int> deg(n + 1), ans;
    for (int u, v; m--;) cin >> u >> v, g[v].push_back(u), deg[u]++;
    priority_queue<int> q;
    for (int i = 1; i <= n; i++) if (!deg[i]) q.push(i);
    while (q.size()) {
        int v = q.top(); q.pop();
        ans.push_back(v);
        for (int u : g[v]) if (!--deg[u]) q.push(u);
    }
    for (int i = n; i--;) cout << ans[i] << " \n"[!i];
}
