// verdict: RE
// mistake: none
// fault: Sizes the table of kinds by the number of cells, which is too few on a small grid.
// line: 22
#include <iostream>
#include <vector>
using namespace std;

int n, sy, sx, answer;
int cafe[23][23];
vector<bool> visited;
int dy[4] = { 1, 1, -1, -1 };
int dx[4] = { 1, -1, -1, 1 };

void dfs(int y, int x, int dir, int cnt)
{
	if (dir == 3 && y == sy && x == sx) {
		if (cnt > answer) answer = cnt;
		return;
	}
	if (y < 1 || x < 1 || y > n || x > n) return;
	if (visited.at(cafe[y][x])) return;
	visited[cafe[y][x]] = true;
	dfs(y + dy[dir], x + dx[dir], dir, cnt + 1);
	if (cnt > 0 && dir < 3) dfs(y + dy[dir + 1], x + dx[dir + 1], dir + 1, cnt + 1);
	visited[cafe[y][x]] = false;
}

int main()
{
	int T;
	cin >> T;
	for (int test_case = 1; test_case <= T; ++test_case)
	{
		cin >> n;
		for (int y = 1; y <= n; y++)
			for (int x = 1; x <= n; x++)
				cin >> cafe[y][x];
		visited.assign(n * n + 1, false);
		answer = -1;
		for (sy = 1; sy <= n; sy++)
			for (sx = 1; sx <= n; sx++)
				dfs(sy, sx, 0, 0);
		cout << "#" << test_case << " " << answer << "\n";
	}
	return 0;
}
