// verdict: WA
// mistake: state-kept
// fault: Does not reset the score between cases.
#include <cstdlib>
#include <iostream>
#include <string>
using namespace std;

int score;

int main() {
    int T;
    cin >> T;
    for (int t = 1; t <= T; t++) {
        int n, k;
        string s;
        cin >> n >> k >> s;
        for (int i = 0; i < n / 2; i++) {
            if (s[i] != s[n - i - 1]) score++;
        }
        cout << "Case #" << t << ": " << abs(k - score) << endl;
    }
    return 0;
}
