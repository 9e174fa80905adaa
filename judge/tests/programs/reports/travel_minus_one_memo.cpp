// Wrong: -1 means "no route", and a score is added to it all the same.
#include <algorithm>
#include <cstdio>
int n, m, k, score[301][301], memo[301][302];
bool known[301][302];
int best(int city, int visited) {
    if (visited > m) return -1;
    if (city == n) return 0;
    int &total = memo[city][visited];
    if (known[city][visited]) return total;
    known[city][visited] = true, total = -1;
    for (int to = city + 1; to <= n; to++)
        if (score[city][to]) total = std::max(total, best(to, visited + 1) + score[city][to]);
    return total;
}
int main() {
    scanf("%d %d %d", &n, &m, &k);
    for (int a, b, c; k-- && scanf("%d %d %d", &a, &b, &c) == 3;) score[a][b] = std::max(score[a][b], c);
    printf("%d\n", best(1, 1));
}
