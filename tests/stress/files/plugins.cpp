#include <string>
#include <vector>
#include <conio.h>
#include "solve.h"
// BEGIN CUT HERE
#include "cout.h"
// END CUT HERE
using namespace std;

int data[3], seen[4][4];

class GameInDarknessDiv2 {
public:
    static string check(const vector<string>& field, const vector<string>& moves) {
        memset(data, 0, sizeof data);
        fill(&seen[0][0], &seen[4][0], -1);
        return solve(field, moves);
    }
// BEGIN KAWIGIEDIT TESTING
    void run_test() { this does not compile; puts("}}"); }
};
// END KAWIGIEDIT TESTING

// CUT begin
bool do_test(${Method.Params}) { return false; }
// CUT end
main() { GameInDarknessDiv2().run_test(); }
