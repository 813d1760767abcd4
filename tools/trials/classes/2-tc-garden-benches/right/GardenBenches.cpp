#include <string>
#include <vector>
using namespace std;

class GardenBenches {
public:
    int countPlaces(vector<string> garden, int L) {
        int places = 0;
        vector<int> down(garden[0].size(), 0);
        for (const string& row : garden) {
            int across = 0;
            for (int j = 0; j < (int)row.size(); j++) {
                across = row[j] == '.' ? across + 1 : 0;
                down[j] = row[j] == '.' ? down[j] + 1 : 0;
                if (across >= L) places++;
                if (L > 1 && down[j] >= L) places++;
            }
        }
        return places;
    }
};
