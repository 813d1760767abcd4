class Solution:
    def typedText(self, s, k):
        printed = []
        for c in s:
            recent = printed[max(0, len(printed) - k) :]
            printed.append("" if c in recent else c)
        return "".join(printed)
