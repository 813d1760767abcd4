class Solution:
    def warmestSpell(self, temps: List[int]) -> float:
        return max((min(w) + max(w)) / 2 for w in zip(temps, temps[1:], temps[2:]))
