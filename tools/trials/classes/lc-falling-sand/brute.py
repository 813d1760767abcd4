class Solution:
    def settle(self, board: List[List[str]]) -> None:
        """
        Do not return anything, modify board in-place instead.
        """
        for _ in board:
            for up, down in zip(board, board[1:]):
                for j in range(len(up)):
                    if up[j] == 'o' and down[j] == '.':
                        up[j], down[j] = '.', 'o'
