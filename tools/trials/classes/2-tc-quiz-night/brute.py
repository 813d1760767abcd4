class QuizNight:
    def winner(self, teams, points):
        so_far = [
            sum(points[j] for j in range(i + 1) if teams[j] == teams[i]) for i in range(len(teams))
        ]
        return teams[so_far.index(max(so_far))]
