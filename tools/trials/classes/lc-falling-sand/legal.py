import json, sys
board, = map(json.loads, sys.stdin.read().splitlines())
assert 1 <= len(board) <= 200 and 1 <= len(board[0]) <= 200
assert all(len(r) == len(board[0]) and all(c in ("o", "#", ".") for c in r) for r in board)
