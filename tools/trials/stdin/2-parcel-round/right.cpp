#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

vector<int> adj[200001];
bool wanted[200001];
int roads, deepest;

bool dfs(int u, int parent, int depth) {
    bool needed = wanted[u];
    if (needed) deepest = max(deepest, depth);
    for (int v : adj[u])
        if (v != parent && dfs(v, u, depth + 1)) roads++, needed = true;
    return needed;
}

int main() {
    int t;
    cin >> t;
    while (t--) {
        int n, k, u, v;
        cin >> n >> k;
        for (int i = 1; i <= n; i++) adj[i].clear();
        fill(wanted, wanted + n + 1, false);
        while (k--) cin >> u, wanted[u] = true;
        for (int i = 1; i < n; i++) {
            cin >> u >> v;
            adj[u].push_back(v);
            adj[v].push_back(u);
        }
        roads = deepest = 0;
        dfs(1, 0, 0);
        cout << 2 * roads - deepest << "\n";
    }
}
