# Wrong: it searches again only while the last search found a new document.
from collections import deque


def search(grid, keys):
    found, seen, queue = 0, {(0, 0)}, deque([(0, 0)])
    while queue:
        y, x = queue.popleft()
        for r, c in ((y, x + 1), (y, x - 1), (y + 1, x), (y - 1, x)):
            if not (0 <= r < len(grid) and 0 <= c < len(grid[0])) or (r, c) in seen:
                continue
            cell = grid[r][c]
            if cell == "*" or (cell.isupper() and cell.lower() not in keys):
                continue
            keys.add(cell)
            found += cell == "$"
            grid[r][c] = "."
            seen.add((r, c))
            queue.append((r, c))
    return found


for _ in range(int(input())):
    h, w = map(int, input().split())
    grid = [["."] * (w + 2)] + [list(f".{input()}.") for _ in range(h)] + [["."] * (w + 2)]
    keys, total = set(input()), 0
    while found := search(grid, keys):
        total += found
    print(total)
