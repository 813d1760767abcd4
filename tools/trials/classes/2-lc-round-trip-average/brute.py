class Solution:
    def bestRoundTrip(self, nums):
        n = len(nums)
        parts = [nums[i : j + 1] for i in range(n) for j in range(i + 1, n)]
        return max((sum(p) / len(p) for p in parts if p[0] == p[-1]), default=-1.0)
