class GardenBenches:
    def countPlaces(self, garden, L):
        empty = {(i, j) for i, row in enumerate(garden) for j, c in enumerate(row) if c == "."}
        benches = set()
        for i, j in empty:
            benches.add(frozenset((i + d, j) for d in range(L)))
            benches.add(frozenset((i, j + d) for d in range(L)))
        return sum(bench <= empty for bench in benches)
