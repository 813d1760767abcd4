// Mistake: a bitset with 50 bits a row has no guard column, so Bob wraps round a field of width 50.
#include <bits/stdc++.h>
using namespace std;

class GameInDarknessDiv2 {
public:
    string check(vector<string> f, vector<string> moves) {
        bitset<2500> open, bob;
        int a = 0;
        for (int i = 0; i < (int)f.size(); i++)
            for (int j = 0; j < (int)f[i].size(); j++) {
                open[i * 50 + j] = f[i][j] != '#';
                bob[i * 50 + j] = f[i][j] == 'B';
                if (f[i][j] == 'A') a = i * 50 + j;
            }
        for (auto &m : moves)
            for (char c : m) {
                a += c == 'U' ? -50 : c == 'D' ? 50 : c == 'L' ? -1 : 1;
                bob[a] = 0;
                bob = (bob << 1 | bob >> 1 | bob << 50 | bob >> 50) & open;
                bob[a] = 0;
            }
        return bob.any() ? "Bob wins" : "Alice wins";
    }
};
