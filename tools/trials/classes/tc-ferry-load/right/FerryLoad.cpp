#include <bitset>
#include <vector>
using namespace std;

class FerryLoad {
public:
    int heaviest(vector <int> weights, int limit) {
        bitset<50001> can = 1;
        for (int w : weights) can |= can << w;
        while (!can[limit]) limit--;
        return limit;
    }
};
