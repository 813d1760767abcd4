# Mistake: a tie goes to the team that scored first, not the one that reached the total first.
class QuizNight:
    def winner(self, teams, points):
        total = {}
        reached = {}
        for i, team in enumerate(teams):
            total[team] = total.get(team, 0) + points[i]
            reached.setdefault(team, i)
        return min(total, key=lambda team: (-total[team], reached[team]))
