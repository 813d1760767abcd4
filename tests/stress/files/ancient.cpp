#include <unistd.h>
#include <string>
#include <vector>
#include "solve.h"
using namespace std;

int link[2];
string move;

struct GameInDarknessDiv2 {
    string check(vector<string> field, vector<string> moves) {
        move = moves[link[0]];
        pair<string, int> first = make_pair<string, int>(move, link[1]);
        return solve(field, moves);
    }
};
