// verdict: WA
// mistake: mirror-off-by-one
// fault: Pairs index i with N - i, though the indices start at 0.
#include <cstdlib>
#include <iostream>
#include <string>
using namespace std;

int main() {
    int T;
    cin >> T;
    for (int t = 1; t <= T; t++) {
        int n, k;
        string s;
        cin >> n >> k >> s;
        int score = 0;
        for (int i = 0; i < n / 2; i++) {
            if (s[i] != s[n - i]) score++;
        }
        cout << "Case #" << t << ": " << abs(k - score) << endl;
    }
    return 0;
}
