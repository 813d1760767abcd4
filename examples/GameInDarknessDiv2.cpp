// Passes the five examples in the statement, and is wrong. Can you see where?
#include <string>
#include <vector>
using namespace std;

const int DR[] = {-1, 1, 0, 0}, DC[] = {0, 0, -1, 1};

class GameInDarknessDiv2 {
public:
    string check(vector<string> field, vector<string> moves) {
        int rows = field.size(), cols = field[0].size(), ar = 0, ac = 0;
        for (int r = 0; r < rows; r++)
            for (int c = 0; c < cols; c++)
                if (field[r][c] == 'A') ar = r, ac = c;

        // B marks every cell where Bob could be.
        for (const string& chunk : moves)
            for (char move : chunk) {
                int step = string("UDLR").find(move);
                field[ar + DR[step]][ac + DC[step]] = 'A';

                vector<pair<int, int>> reached;
                for (int r = 0; r < rows; r++)
                    for (int c = 0; c < cols; c++) {
                        if (field[r][c] != 'B') continue;
                        field[r][c] = '.';
                        for (int d = 0; d < 4; d++) {
                            int nr = r + DR[d], nc = c + DC[d];
                            if (nr < 0 || nr >= rows || nc < 0 || nc >= cols) continue;
                            if (field[nr][nc] == '.') reached.emplace_back(nr, nc);
                        }
                    }
                if (reached.empty()) return "Alice wins";
                for (auto [r, c] : reached) field[r][c] = 'B';

                field[ar][ac] = '.';
                ar += DR[step], ac += DC[step];
            }
        return "Bob wins";
    }
};
