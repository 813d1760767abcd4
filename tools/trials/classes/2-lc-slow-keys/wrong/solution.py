# Mistake: pressing a stuck key restarts its timer.
class Solution:
    def typedText(self, s: str, k: int) -> str:
        last = {}
        printed = []
        for i, c in enumerate(s):
            if c not in last or i - last[c] > k:
                printed.append(c)
            last[c] = i
        return "".join(printed)
