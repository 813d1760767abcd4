// Mistake: Bob commits to the first step that survives the next 12 rounds.
#include <bits/stdc++.h>
using namespace std;

class GameInDarknessDiv2 {
    int ax[2505], ay[2505], n, stop;
    vector<string> f;
    set<int> seen;
    bool go(int t, int x, int y) {
        if (x < 0 || y < 0 || x >= (int)f.size() || y >= (int)f[0].size() || f[x][y] == '#') return false;
        if ((x == ax[t] && y == ay[t]) || (x == ax[t + 1] && y == ay[t + 1])) return false;
        if (t == stop) return true;
        int id = (t * 50 + x) * 50 + y;
        if (!seen.insert(id).second) return false;
        return go(t + 1, x + 1, y) || go(t + 1, x - 1, y) || go(t + 1, x, y + 1) || go(t + 1, x, y - 1);
    }
public:
    string check(vector<string> field, vector<string> moves) {
        f = field, n = 0;
        memset(ax, -1, sizeof ax), memset(ay, -1, sizeof ay);
        int bx = 0, by = 0;
        for (int i = 0; i < (int)f.size(); i++)
            for (int j = 0; j < (int)f[i].size(); j++) {
                if (f[i][j] == 'A') ax[0] = i, ay[0] = j;
                if (f[i][j] == 'B') bx = i, by = j;
            }
        for (auto &m : moves)
            for (char c : m) {
                ax[n + 1] = ax[n] + (c == 'D') - (c == 'U');
                ay[n + 1] = ay[n] + (c == 'R') - (c == 'L');
                n++;
            }
        if (bx == ax[1] && by == ay[1]) return "Alice wins";
        int dx[] = {1, -1, 0, 0}, dy[] = {0, 0, 1, -1};
        for (int t = 1; t <= n; t++) {
            stop = min(n, t + 12), seen.clear();
            int d = 0;
            while (d < 4 && !go(t, bx + dx[d], by + dy[d])) d++;
            if (d == 4) return "Alice wins";
            bx += dx[d], by += dy[d];
        }
        return "Bob wins";
    }
};
