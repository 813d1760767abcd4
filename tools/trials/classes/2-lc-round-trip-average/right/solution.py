class Solution:
    def bestRoundTrip(self, nums: List[int]) -> float:  # noqa: F821
        best = -1.0
        for i, first in enumerate(nums):
            total = first
            for j in range(i + 1, len(nums)):
                total += nums[j]
                if nums[j] == first:
                    best = max(best, total / (j - i + 1))
        return best
