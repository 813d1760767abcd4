// Mistake: looks at Alice's next cell after her last step too, where the array still holds (0, 0).
#include <bits/stdc++.h>
using namespace std;

class GameInDarknessDiv2 {
    int ax[2505], ay[2505], n;
    vector<string> f;
    vector<bool> seen;
    bool go(int t, int x, int y) {
        if (x < 0 || y < 0 || x >= (int)f.size() || y >= (int)f[0].size() || f[x][y] == '#') return false;
        if ((x == ax[t] && y == ay[t]) || (x == ax[t + 1] && y == ay[t + 1])) return false;
        if (t == n) return true;
        int id = (t * 50 + x) * 50 + y;
        if (seen[id]) return false;
        seen[id] = true;
        return go(t + 1, x + 1, y) || go(t + 1, x - 1, y) || go(t + 1, x, y + 1) || go(t + 1, x, y - 1);
    }
public:
    string check(vector<string> field, vector<string> moves) {
        f = field, n = 0;
        memset(ax, 0, sizeof ax), memset(ay, 0, sizeof ay);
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
        seen.assign(n * 2500, false);
        return go(0, bx, by) ? "Bob wins" : "Alice wins";
    }
};
