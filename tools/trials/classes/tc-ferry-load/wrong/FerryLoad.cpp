// Mistake: bad greedy, heaviest first from every starting crate.
#include <algorithm>
#include <vector>
using namespace std;

class FerryLoad {
public:
    int heaviest(vector <int> weights, int limit) {
        sort(weights.rbegin(), weights.rend());
        int n = weights.size(), best = 0;
        for (int i = 0; i < n; i++) {
            int s = 0;
            for (int j = i; j < n; j++) if (s + weights[j] <= limit) s += weights[j];
            best = max(best, s);
        }
        return best;
    }
};
