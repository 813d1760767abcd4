class Solution:
    def erode(self, land):
        cells = {(i, j): h for i, row in enumerate(land) for j, h in enumerate(row)}
        for (i, j), h in cells.items():
            if any(abs(i - r) + abs(j - c) == 1 and g < h for (r, c), g in cells.items()):
                land[i][j] = h - 1
