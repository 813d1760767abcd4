// Mistake: Alice's bit is 1 << y instead of 1LL << y, which breaks from column 31 on.
#include <bits/stdc++.h>
using namespace std;

class GameInDarknessDiv2 {
public:
    string check(vector<string> f, vector<string> moves) {
        int h = f.size(), x = 0, y = 0;
        vector<long long> open(h + 2), bob(h + 2);
        for (int i = 1; i <= h; i++)
            for (int j = 0; j < (int)f[0].size(); j++) {
                char c = f[i - 1][j];
                if (c != '#') open[i] |= 1LL << j;
                if (c == 'B') bob[i] = 1LL << j;
                if (c == 'A') x = i, y = j;
            }
        for (auto &m : moves)
            for (char c : m) {
                x += (c == 'D') - (c == 'U'), y += (c == 'R') - (c == 'L');
                bob[x] &= ~(1 << y);
                auto b = bob;
                for (int i = 1; i <= h; i++) bob[i] = (b[i - 1] | b[i + 1] | b[i] << 1 | b[i] >> 1) & open[i];
                bob[x] &= ~(1 << y);
            }
        return *max_element(bob.begin(), bob.end()) ? "Bob wins" : "Alice wins";
    }
};
