// Mistake: the need is raised to 0 only at the end, so later coins pay for earlier tolls.
#include <algorithm>
#include <iostream>
using namespace std;

int main() {
    int h, w;
    cin >> h >> w;
    static long long a[500][500], need[501][501];
    for (int r = 0; r < h; r++)
        for (int c = 0; c < w; c++) cin >> a[r][c];
    for (int r = 0; r < h; r++) need[r][w] = 1e18;
    for (int c = 0; c < w; c++) need[h][c] = 1e18;
    need[h][w - 1] = 0;
    for (int r = h - 1; r >= 0; r--)
        for (int c = w - 1; c >= 0; c--)
            need[r][c] = min(need[r + 1][c], need[r][c + 1]) - a[r][c];
    cout << max(0LL, need[0][0]) << "\n";
}
