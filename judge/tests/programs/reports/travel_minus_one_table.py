# Wrong: -1 means "no route", and a score is added to it all the same.
n, m, k = map(int, input().split())
flights = [{} for _ in range(n + 1)]
for _ in range(k):
    a, b, score = map(int, input().split())
    if a < b:
        flights[a][b] = max(score, flights[a].get(b, 0))
best = [[-1] * (m + 1) for _ in range(n + 1)]
best[1][1] = 0
for a in range(1, n):
    for b, score in flights[a].items():
        for visited in range(1, m):
            best[b][visited + 1] = max(best[b][visited + 1], best[a][visited] + score)
print(max(best[n]))
