class ClockChimes:
    def longestSilence(self, period, chimes):
        best = 0
        for start in chimes:
            wait = 1
            while (start + wait) % period not in chimes:
                wait += 1
            best = max(best, wait)
        return best
