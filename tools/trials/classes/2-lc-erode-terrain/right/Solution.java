class Solution {
    public void erode(int[][] land) {
        int m = land.length, n = land[0].length;
        int[][] before = Arrays.stream(land).map(int[]::clone).toArray(int[][]::new);
        int[][] dirs = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
        for (int i = 0; i < m; i++) {
            for (int j = 0; j < n; j++) {
                for (int[] d : dirs) {
                    int r = i + d[0], c = j + d[1];
                    if (r >= 0 && r < m && c >= 0 && c < n && before[r][c] < before[i][j]) {
                        land[i][j]--;
                        break;
                    }
                }
            }
        }
    }
}
