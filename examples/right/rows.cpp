// Right, and fast: the cells where Bob could be are one 64-bit word a row.
#include <string>
#include <vector>
using namespace std;

struct GameInDarknessDiv2 {
    string check(const vector<string>& field, const vector<string>& moves) {
        typedef unsigned long long Row;
        int rows = field.size(), ar = 0, ac = 0;
        vector<Row> floor(rows + 2), bob(rows + 2), next(rows + 2);  // An empty row at each end.
        for (int r = 1; r <= rows; r++)
            for (size_t c = 0; c < field[0].size(); c++) {
                char mark = field[r - 1][c];
                if (mark != '#') floor[r] |= Row(1) << c;
                if (mark == 'B') bob[r] |= Row(1) << c;
                if (mark == 'A') ar = r, ac = c;
            }

        for (const string& chunk : moves)
            for (char move : chunk) {
                ar += (move == 'D') - (move == 'U');
                ac += (move == 'R') - (move == 'L');
                bob[ar] &= ~(Row(1) << ac);
                for (int r = 1; r <= rows; r++)
                    next[r] = (bob[r - 1] | bob[r + 1] | bob[r] << 1 | bob[r] >> 1) & floor[r];
                next[ar] &= ~(Row(1) << ac);
                bob.swap(next);
            }
        return bob == vector<Row>(rows + 2) ? "Alice wins" : "Bob wins";
    }
};
