class Solution {
public:
    void settle(vector<vector<char>>& board) {
        int m = board.size(), n = board[0].size();
        for (int j = 0; j < n; j++) {
            int low = m - 1;
            for (int i = m - 1; i >= 0; i--) {
                if (board[i][j] == '#') low = i - 1;
                else if (board[i][j] == 'o') swap(board[i][j], board[low--][j]);
            }
        }
    }
};
