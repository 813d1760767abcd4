// Mistake: tries 3000 random routes for Bob, each avoiding only the next capture, instead of searching.
#include <bits/stdc++.h>
using namespace std;

class GameInDarknessDiv2 {
public:
    string check(vector<string> f, vector<string> moves) {
        int h = f.size(), w = f[0].size();
        vector<pair<int, int>> a;
        pair<int, int> start;
        for (int i = 0; i < h; i++)
            for (int j = 0; j < w; j++) {
                if (f[i][j] == 'A') a.push_back({i, j});
                if (f[i][j] == 'B') start = {i, j};
            }
        for (auto &m : moves)
            for (char c : m) a.push_back({a.back().first + (c == 'D') - (c == 'U'), a.back().second + (c == 'R') - (c == 'L')});
        int n = a.size() - 1;
        a.push_back({-1, -1});
        if (a[1] == start) return "Alice wins";
        mt19937 rng(588);
        for (int it = 0; it < 3000; it++) {
            auto b = start;
            for (int t = 1;; t++) {
                if (t > n) return "Bob wins";
                auto [x, y] = b;
                pair<int, int> all[] = {{x - 1, y}, {x + 1, y}, {x, y - 1}, {x, y + 1}}, ok[4];
                int k = 0;
                for (auto p : all)
                    if (p.first >= 0 && p.second >= 0 && p.first < h && p.second < w &&
                        f[p.first][p.second] != '#' && p != a[t] && p != a[t + 1]) ok[k++] = p;
                if (!k) break;
                b = ok[rng() % k];
            }
        }
        return "Alice wins";
    }
};
