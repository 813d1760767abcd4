// Mistake: bad greedy, which does a job's direct prerequisites in increasing order by depth-first search.
#include <bits/stdc++.h>
using namespace std;
set<int> g[100005];
bool done[100005];
vector<int> ans;
void dfs(int v) {
    if (done[v]) return;
    done[v] = 1;
    for (int u : g[v]) dfs(u);
    ans.push_back(v);
}
int main() {
    int n, m; cin >> n >> m;
    for (int u, v; m--;) cin >> u >> v, g[v].insert(u);
    for (int i = 1; i <= n; i++) dfs(i);
    for (int i = 0; i < n; i++) cout << ans[i] << " \n"[i == n - 1];
}
