from itertools import permutations

class BannerWords:
    def smallest(self, words, banned):
        return min("".join(p).replace(banned, "") for p in permutations(words))
