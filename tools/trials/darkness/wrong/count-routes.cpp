// Mistake: counts Bob's routes in 64 bits and tests for zero, so a multiple of 2^64 looks like none.
#include <bits/stdc++.h>
using namespace std;

class GameInDarknessDiv2 {
public:
    string check(vector<string> f, vector<string> moves) {
        int h = f.size(), w = f[0].size(), x = 0, y = 0;
        unsigned long long a[52][52] = {}, b[52][52];
        for (int i = 1; i <= h; i++)
            for (int j = 1; j <= w; j++) {
                if (f[i - 1][j - 1] == 'A') x = i, y = j;
                a[i][j] = f[i - 1][j - 1] == 'B';
            }
        for (auto &m : moves)
            for (char c : m) {
                x += (c == 'D') - (c == 'U'), y += (c == 'R') - (c == 'L');
                a[x][y] = 0;
                memcpy(b, a, sizeof a);
                for (int i = 1; i <= h; i++)
                    for (int j = 1; j <= w; j++)
                        if (f[i - 1][j - 1] != '#') a[i][j] = b[i - 1][j] + b[i + 1][j] + b[i][j - 1] + b[i][j + 1];
                a[x][y] = 0;
            }
        for (auto &r : a) for (auto v : r) if (v) return "Bob wins";
        return "Alice wins";
    }
};
