import json
import sys

teams, points = (json.loads(line) for line in sys.stdin if line.strip())
assert type(teams) is list
assert 1 <= len(teams) == len(points) <= 50
assert all(type(team) is str and 1 <= len(team) <= 10 for team in teams)
assert all("A" <= c <= "Z" for team in teams for c in team)
assert all(type(x) is int and 1 <= x <= 100 for x in points)
