from itertools import combinations, pairwise


class Solution:
    def longestRelay(self, words):
        return max(
            len("".join(relay))
            for size in range(1, len(words) + 1)
            for relay in combinations(words, size)
            if all(a[-1] == b[0] for a, b in pairwise(relay))
        )
