class FerryLoad:
    def heaviest(self, weights, limit):
        sums = {0}
        for w in weights:
            sums |= {s + w for s in sums}
        return max(s for s in sums if s <= limit)
