class Solution:
    def canRestore(self, s: str) -> bool:
        depths = {0}
        for c in s:
            steps = {'(': [1], ')': [-1], '?': [1, -1]}[c]
            depths = {d + x for d in depths for x in steps if d + x >= 0}
        return 0 in depths
