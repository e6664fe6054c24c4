// verdict: RE
// mistake: none
// fault: Asserts that K is at least 1, though it may be 0.
// line: 18
#include <cassert>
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
        assert(1 <= k && k <= n / 2);
        int score = 0;
        for (int i = 0; i < n / 2; i++) {
            if (s[i] != s[n - i - 1]) score++;
        }
        cout << "Case #" << t << ": " << abs(k - score) << endl;
    }
    return 0;
}
