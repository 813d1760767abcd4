// Mistake: the visited array ignores whether the wall has been broken already.
#include <bits/stdc++.h>
using namespace std;
bool seen[505][505];
int dx[] = {1, -1, 0, 0}, dy[] = {0, 0, 1, -1};
int main() {
    int h, w; cin >> h >> w;
    vector<string> g(h);
    queue<array<int, 4>> q;
    for (int i = 0; i < h; i++) {
        cin >> g[i];
        for (int j = 0; j < w; j++) if (g[i][j] == 'S') q.push({i, j, 0, 0}), seen[i][j] = 1;
    }
    while (q.size()) {
        auto [x, y, used, d] = q.front(); q.pop();
        if (g[x][y] == 'T') return cout << d << endl, 0;
        for (int k = 0; k < 4; k++) {
            int a = x + dx[k], b = y + dy[k];
            if (a < 0 || b < 0 || a >= h || b >= w) continue;
            int u = used + (g[a][b] == '#');
            if (u > 1 || seen[a][b]) continue;
            seen[a][b] = 1;
            q.push({a, b, u, d + 1});
        }
    }
    cout << -1 << endl;
}
