// verdict: WA
// mistake: none
// fault: Keeps the score in 16 bits.
// smallest: 65547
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
        short score = 0;
        for (int i = 0; i < n / 2; i++) {
            if (s[i] != s[n - i - 1]) score++;
        }
        cout << "Case #" << t << ": " << abs(k - score) << endl;
    }
    return 0;
}
