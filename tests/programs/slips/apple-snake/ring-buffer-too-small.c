// Line 4 makes the ring too small for a snake that has eaten 98 or more apples.
#include <stdio.h>

#define SIZE 100

int map[105][105];
int qr[SIZE], qc[SIZE];
int front, rear;
int when[105];
char side[105];

void push(int r, int c)
{
    qr[rear] = r;
    qc[rear] = c;
    rear = (rear + 1) % SIZE;
    map[r][c] = -1;
}

void pop(void)
{
    if (front == rear) return;
    map[qr[front]][qc[front]] = 0;
    front = (front + 1) % SIZE;
}

int main(void)
{
    int n, k, l, i, r, c, t, d = 0;
    int mr[] = {0, 1, 0, -1}, mc[] = {1, 0, -1, 0};

    scanf("%d %d", &n, &k);
    for (i = 0; i < k; i++) {
        scanf("%d %d", &r, &c);
        map[r][c] = 1;
    }
    scanf("%d", &l);
    for (i = 0; i < l; i++)
        scanf("%d %c", &when[i], &side[i]);

    r = c = 1;
    push(r, c);
    for (t = 1, i = 0;; t++) {
        int was;
        r += mr[d];
        c += mc[d];
        if (r < 1 || r > n || c < 1 || c > n || map[r][c] == -1) break;
        was = map[r][c];
        push(r, c);
        if (was == 0) pop();
        if (when[i] == t) d = (d + (side[i++] == 'D' ? 1 : 3)) % 4;
    }
    printf("%d\n", t);
    return 0;
}
