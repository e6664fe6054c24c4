// verdict: WA
// mistake: debug-output
// fault: Still prints the row that has an uncovered star before the -1.
#include <iostream>
#include <string>
#include <vector>
using namespace std;

int N, M;
vector<string> board, rest;
int dy[4] = {-1, 1, 0, 0};
int dx[4] = {0, 0, -1, 1};

bool canGrow(int y, int x, int k)
{
	for (int d = 0; d < 4; d++)
	{
		int ny = y + dy[d] * k, nx = x + dx[d] * k;
		if (ny < 0 || nx < 0 || ny >= N || nx >= M) return false;
		if (board[ny][nx] != '*') return false;
	}
	return true;
}

int main()
{
	cin >> N >> M;
	board.resize(N);
	for (auto& row : board) cin >> row;
	rest = board;
	vector<vector<int>> found;
	for (int y = 0; y < N; y++)
		for (int x = 0; x < M; x++)
		{
			if (board[y][x] != '*') continue;
			int k = 0;
			while (canGrow(y, x, k + 1)) k++;
			if (k == 0) continue;
			found.push_back({y + 1, x + 1, k});
			for (int t = -k; t <= k; t++) rest[y + t][x] = rest[y][x + t] = '.';
		}
	for (auto& row : rest)
		if (row.find('*') != string::npos)
		{
			cout << "left: " << row << '\n';
			cout << -1 << '\n';
			return 0;
		}
	cout << found.size() << '\n';
	for (auto& f : found) cout << f[0] << ' ' << f[1] << ' ' << f[2] << '\n';
}
