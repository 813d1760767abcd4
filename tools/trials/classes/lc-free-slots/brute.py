class Solution:
    def freeRanges(self, days: int, busy: List[List[int]]) -> List[List[int]]:
        res = []
        for d in range(1, days + 1):
            if not any(l <= d <= r for l, r in busy):
                if res and res[-1][1] == d - 1:
                    res[-1][1] = d
                else:
                    res.append([d, d])
        return res
