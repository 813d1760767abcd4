#include <iostream>
#include <vector>
using namespace std;

vector<int> children[100001];
int kind[100001];
bool used[100001];

int dfs(int v) {
    if (used[kind[v]]) return 0;
    used[kind[v]] = true;
    int good = 1;
    for (int child : children[v]) good += dfs(child);
    used[kind[v]] = false;
    return good;
}

int main() {
    int n, p;
    cin >> n;
    for (int v = 2; v <= n; v++) cin >> p, children[p].push_back(v);
    for (int v = 1; v <= n; v++) cin >> kind[v];
    cout << dfs(1) << "\n";
}
