// Mistake: the number of good rolls overflows long long, only near the largest n and sides.
#include <bits/stdc++.h>
using namespace std;

class DiceRace {
public:
    double chance(int n, int sides, int target) {
        vector<vector<long long>> ways(n + 1, vector<long long>(n * sides + 1));
        ways[0][0] = 1;
        for (int i = 0; i < n; i++)
            for (int s = 0; s <= i * sides; s++)
                for (int f = 1; f <= sides; f++) ways[i + 1][s + f] += ways[i][s];
        long long good = 0;
        for (int s = target; s <= n * sides; s++) good += ways[n][s];
        return good / pow(sides, n);
    }
};
