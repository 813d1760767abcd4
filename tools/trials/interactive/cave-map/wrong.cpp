// Mistake: to save questions it skips candidates for good, as if children came in the order of their parents.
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
    for (int d = 1; d < n; d++) {
        int i = 0;
        for (int v : level[d]) {
            while (i + 1 < (int)level[d - 1].size() && ask(level[d - 1][i], v) != 1) i++;
            par[v] = level[d - 1][i];
        }
    }
    cout << "!";
    for (int v = 2; v <= n; v++) cout << " " << par[v] << " " << v;
    cout << endl;
}
