# Mistake: forgets that a range can lie inside an earlier one.
class Solution:
    def freeRanges(self, days: int, busy: List[List[int]]) -> List[List[int]]:
        res, last = [], 0
        for l, r in sorted(busy) + [[days + 1, days + 1]]:
            if l > last + 1:
                res.append([last + 1, l - 1])
            last = r
        return res
