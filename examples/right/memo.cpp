// Right: a depth-first search over (round, cell), which tries each state once.
#include <string>
#include <vector>
using namespace std;

const int DR[] = {-1, 1, 0, 0}, DC[] = {0, 0, -1, 1};

class GameInDarknessDiv2 {
    vector<string> board;
    vector<pair<int, int>> alice;  // Where she stands after each of her steps.
    bool tried[2500][2500];        // By round and cell.
    int rows, cols;

    bool survives(size_t round, int r, int c) {
        if (round == alice.size()) return true;
        if (tried[round][r * cols + c] || alice[round] == make_pair(r, c)) return false;
        tried[round][r * cols + c] = true;
        for (int d = 0; d < 4; d++) {
            int nr = r + DR[d], nc = c + DC[d];
            if (nr < 0 || nr >= rows || nc < 0 || nc >= cols || board[nr][nc] == '#') continue;
            if (alice[round] != make_pair(nr, nc) && survives(round + 1, nr, nc)) return true;
        }
        return false;
    }

public:
    string check(vector<string> field, vector<string> moves) {
        board = field, rows = field.size(), cols = field[0].size();
        int ar = 0, ac = 0, br = 0, bc = 0;
        for (int r = 0; r < rows; r++)
            for (int c = 0; c < cols; c++) {
                if (field[r][c] == 'A') ar = r, ac = c;
                if (field[r][c] == 'B') br = r, bc = c;
            }
        for (const string& chunk : moves)
            for (char move : chunk) {
                int d = string("UDLR").find(move);
                alice.emplace_back(ar += DR[d], ac += DC[d]);
            }
        return survives(0, br, bc) ? "Bob wins" : "Alice wins";
    }
};
