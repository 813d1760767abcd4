// Mistake: a drive stops at any visited cell, even one that was reached in as many moves.
#include <iostream>
#include <string>
#include <vector>
using namespace std;

int main() {
    const int INF = 1e9, dr[] = {0, 1, 0, -1}, dc[] = {1, 0, -1, 0};
    int h, w;
    cin >> h >> w;
    vector<string> s(h);
    vector<int> d(h * w, INF);
    vector<int> order;
    int goal = 0;
    for (int r = 0; r < h; r++) {
        cin >> s[r];
        for (int c = 0; c < w; c++) {
            if (s[r][c] == 'S') d[r * w + c] = 0, order.push_back(r * w + c);
            if (s[r][c] == 'G') goal = r * w + c;
        }
    }
    for (size_t i = 0; i < order.size(); i++) {
        int from = order[i];
        for (int k = 0; k < 4; k++) {
            int r = from / w + dr[k], c = from % w + dc[k];
            for (; r >= 0 && r < h && c >= 0 && c < w && s[r][c] != '#'; r += dr[k], c += dc[k]) {
                int to = r * w + c;
                if (d[to] != INF) break;
                if (d[to] == INF) d[to] = d[from] + 1, order.push_back(to);
            }
        }
    }
    cout << (d[goal] == INF ? -1 : d[goal]) << "\n";
}
