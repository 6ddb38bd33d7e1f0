// Line 32 leaves the last y out of the sort.
#include <algorithm>
#include <iostream>
#include <string>
using namespace std;

int X[505], Y[505];

int main() {
    int n;
    cin >> n;
    string line;
    while (n-- > 0 && cin >> line) {
        int a = 0, b = 1;
        int last = 0;
        X[0] = Y[0] = 0;
        for (auto ch : line) {
            if (ch == 'L') {
                swap(a, b);
                a = -a;
            } else if (ch == 'R') {
                swap(a, b);
                b = -b;
            } else {
                int sign = (ch == 'F') ? 1 : -1;
                X[last + 1] = X[last] + sign * a;
                Y[last + 1] = Y[last] + sign * b;
                last++;
            }
        }
        sort(X, X + last + 1);
        sort(Y, Y + last);
        cout << (X[last] - X[0]) * abs(Y[last] - Y[0]) << '\n';
    }
}
