// Mistake: the list of free cells is not cleared at a ledge unless sand lies directly on it.
class Solution {
public:
    void settle(vector<vector<char>>& board) {
        int m = board.size(), n = board[0].size();
        for (int j = 0; j < n; j++) {
            queue<int> air;
            for (int i = m - 1; i >= 0; i--) {
                if (board[i][j] == 'o') {
                    if (i + 1 < m && board[i + 1][j] == '#') air = queue<int>();
                    if (air.empty()) continue;
                    swap(board[i][j], board[air.front()][j]);
                    air.pop();
                }
                if (board[i][j] == '.') air.push(i);
            }
        }
    }
};
