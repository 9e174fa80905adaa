// bug: it searches back from city N, and "not reached" also means "not searched yet"
#include <algorithm>
#include <cstdio>

const int NOT_REACHED = -1;
int score[301][301], best[301][301];

int search(int city, int visits) {
    if (city == 1) return 0;
    if (visits == 1) return NOT_REACHED;
    int &known = best[city][visits];
    if (known != NOT_REACHED) return known;
    for (int from = 1; from < city; from++) {
        int before = score[from][city] ? search(from, visits - 1) : NOT_REACHED;
        if (before != NOT_REACHED) known = std::max(known, before + score[from][city]);
    }
    return known;
}

int main() {
    int n, m, k;
    scanf("%d %d %d", &n, &m, &k);
    for (int from, to, points; k-- && scanf("%d %d %d", &from, &to, &points);) {
        score[from][to] = std::max(score[from][to], points);
    }
    for (auto &row : best) std::fill(row, row + 301, NOT_REACHED);
    printf("%d\n", std::max(0, search(n, m)));
}
