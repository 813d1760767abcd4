from collections import Counter

class DiceRace:
    def chance(self, n, sides, target):
        ways = {0: 1}
        for _ in range(n):
            new = Counter()
            for s in ways:
                for f in range(1, sides + 1):
                    new[s + f] += ways[s]
            ways = new
        return sum(ways[s] for s in ways if s >= target) / sides**n
