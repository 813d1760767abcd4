class Solution:
    def minRaiseCost(self, heights, price):
        return sum((max(heights[: i + 1]) - heights[i]) * price[i] for i in range(len(heights)))
