// Gives the right answers, but looks at a cell before it checks that the cell is on the board.
#include <string>
#include <vector>
using namespace std;

struct GameInDarknessDiv2 {
    string check(vector<string> field, vector<string> moves) {
        const int DR[] = {-1, 1, 0, 0}, DC[] = {0, 0, -1, 1};
        int rows = field.size(), cols = field[0].size(), ar = 0, ac = 0;
        vector<vector<char>> nobody(rows, vector<char>(cols)), bob = nobody;
        for (int r = 0; r < rows; r++)
            for (int c = 0; c < cols; c++) {
                if (field[r][c] == 'A') ar = r, ac = c;
                bob[r][c] = field[r][c] == 'B';
            }
        for (const string& chunk : moves)
            for (char move : chunk) {
                int step = string("UDLR").find(move);
                ar += DR[step], ac += DC[step];
                bob[ar][ac] = false;
                vector<vector<char>> next = nobody;
                for (int r = 0; r < rows; r++)
                    for (int c = 0; c < cols; c++)
                        for (int d = 0; d < 4 && field[r][c] != '#'; d++) {
                            int nr = r + DR[d], nc = c + DC[d];
                            if (nr < 0 || nr >= rows || nc < 0) continue;
                            next[r][c] |= bob[nr][nc] & (nc < cols);
                        }
                next[ar][ac] = false;
                bob = next;
            }
        return bob == nobody ? "Alice wins" : "Bob wins";
    }
};
