class Solution:
    def canRestore(self, s: str) -> bool:
        lo = hi = 0
        for c in s:
            lo += 1 if c == '(' else -1
            hi += -1 if c == ')' else 1
            if hi < 0:
                return False
            lo = max(lo, 0)
        return len(s) % 2 == 0 and lo <= 0
