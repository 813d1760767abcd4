// Mistake: the rolling array is indexed by the position in the chunk, which slips after a chunk of odd length.
#include <bits/stdc++.h>
using namespace std;

class GameInDarknessDiv2 {
public:
    string check(vector<string> f, vector<string> moves) {
        int h = f.size(), w = f[0].size(), x = 0, y = 0;
        bool can[2][52][52] = {};
        for (int i = 1; i <= h; i++)
            for (int j = 1; j <= w; j++) {
                if (f[i - 1][j - 1] == 'A') x = i, y = j;
                can[0][i][j] = f[i - 1][j - 1] == 'B';
            }
        for (auto &m : moves)
            for (int t = 0; t < (int)m.size(); t++) {
                auto a = can[t & 1], b = can[~t & 1];
                x += (m[t] == 'D') - (m[t] == 'U'), y += (m[t] == 'R') - (m[t] == 'L');
                a[x][y] = 0;
                bool alive = false;
                for (int i = 1; i <= h; i++)
                    for (int j = 1; j <= w; j++)
                        alive |= b[i][j] = f[i - 1][j - 1] != '#' && (i != x || j != y) &&
                                           (a[i - 1][j] || a[i + 1][j] || a[i][j - 1] || a[i][j + 1]);
                if (!alive) return "Alice wins";
            }
        return "Bob wins";
    }
};
