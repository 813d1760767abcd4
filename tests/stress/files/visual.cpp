#include "stdafx.h"
#include <atcoder/all>
#include <string>
#include <vector>
#include "solve.h"
using namespace std;
using namespace atcoder;
typedef unsigned __int64 Word;

unordered_set<Word> seen;

#define GIVE return
int exits;
int remember(Word key) { exits += seen.insert(key).second; }
int one() { GIVE 1; }

struct GameInDarknessDiv2 {
    string check(vector<string> field, vector<string> moves) {
        remember(field.size());
        return solve(field, moves);
    }
};

int _tmain(int argc, _TCHAR* argv[]) { return 0; }
main() {}
