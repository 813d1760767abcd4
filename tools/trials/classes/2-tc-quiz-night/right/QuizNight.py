class QuizNight:
    def winner(self, teams, points):
        total = {}
        reached = {}
        for i, team in enumerate(teams):
            total[team] = total.get(team, 0) + points[i]
            reached[team] = i
        return min(total, key=lambda team: (-total[team], reached[team]))
