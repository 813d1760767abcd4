// Mistake: assumes that Bob never needs to step from a junction into a one-cell dead end.
#include <bits/stdc++.h>
using namespace std;

class GameInDarknessDiv2 {
public:
    string check(vector<string> field, vector<string> moves) {
        int h = field.size(), w = field[0].size(), ax = 0, ay = 0, bx = 0, by = 0;
        int dx[] = {-1, 1, 0, 0}, dy[] = {0, 0, -1, 1};
        for (int i = 0; i < h; i++)
            for (int j = 0; j < w; j++) {
                if (field[i][j] == 'A') ax = i, ay = j;
                if (field[i][j] == 'B') bx = i, by = j;
            }
        auto exits = [&](int x, int y) {
            int c = 0;
            for (int d = 0; d < 4; d++) {
                int p = x + dx[d], q = y + dy[d];
                c += p >= 0 && q >= 0 && p < h && q < w && field[p][q] != '#';
            }
            return c;
        };
        string s;
        for (auto &m : moves) s += m;
        int n = s.size();
        vector<pair<int, int>> cur = {{bx, by}};
        for (int t = 0; t < n; t++) {
            int k = string("UDLR").find(s[t]);
            ax += dx[k], ay += dy[k];
            bool seen[50][50] = {};
            vector<pair<int, int>> nxt;
            for (auto [x, y] : cur) {
                if (x == ax && y == ay) continue;
                for (int d = 0; d < 4; d++) {
                    int p = x + dx[d], q = y + dy[d];
                    if (p < 0 || q < 0 || p >= h || q >= w || field[p][q] == '#') continue;
                    if (p == ax && q == ay) continue;
                    if (exits(p, q) == 1 && exits(x, y) > 2) continue;
                    if (!seen[p][q]) seen[p][q] = true, nxt.push_back({p, q});
                }
            }
            cur = nxt;
        }
        return cur.empty() ? "Alice wins" : "Bob wins";
    }
};
