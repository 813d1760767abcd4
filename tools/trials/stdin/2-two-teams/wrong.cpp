// Mistake: path compression replaces the parent before its parity is read.
#include <iostream>
#include <string>
#include <utility>
using namespace std;

int parent[200001], flip[200001], members[200001];

int root(int u) {
    if (parent[u] == u) return u;
    parent[u] = root(parent[u]);
    flip[u] ^= flip[parent[u]];
    return parent[u];
}

int main() {
    int n, m;
    cin >> n >> m;
    for (int i = 1; i <= n; i++) parent[i] = i, members[i] = 1;
    for (int i = 1; i <= m; i++) {
        int u, v;
        string claim;
        cin >> u >> v >> claim;
        int a = root(u), b = root(v), gap = flip[u] ^ flip[v] ^ (claim == "diff");
        if (a != b) {
            if (members[a] < members[b]) swap(a, b);
            parent[b] = a;
            flip[b] = gap;
            members[a] += members[b];
        } else if (gap) {
            cout << i << "\n";
            return 0;
        }
    }
    cout << "-1\n";
}
