## The statements, in our own words

problem-rules = Rules
problem-input = Input
problem-output = Output
problem-range = Contest range
problem-example = Example
problem-limits = A solution gets { $seconds } s and { $megabytes } MB.

turtle-title = The turtle
turtle-rules =
    A turtle stands at (0, 0) and faces north. F takes it one unit forwards and B one unit backwards; neither changes the way it faces. L and R turn it a quarter to the left and to the right, on the spot.
    Draw the smallest upright rectangle around every point that it visits, its starting point too. A straight path has area 0.
turtle-input = The first line holds the number of programs, T. Each of the next T lines is one program, made of the letters F, B, L and R.
turtle-output = For each program, one line with the rectangle's area.
turtle-range = A program has 1 to 500 letters. T has no stated bound; gridwalk's cases have at most 1000 programs.
turtle-example = FFLF goes 2 north and 1 west: 1 x 2 = 2. FFRRFF goes north and comes back along one line: 0. The third goes 3 north and back, then 3 east and back: 3 x 3 = 9. The answers are 2, 0 and 9.

growing-snake-title = The growing snake
growing-snake-rules =
    The board holds every cell whose x and y both lie from -L to L; y grows upwards. The snake starts as the single cell (0, 0) and heads right. Every second its head enters the next cell. Its tail never moves.
    It dies in the second in which the head leaves the board, or enters any cell that it has been in, (0, 0) included. Turning takes no time, and after the last turn it goes straight on.
growing-snake-input = The first line holds L, and the second the number of turns, N. Each of the next N lines holds a time t and a side: t seconds after the turn before, the snake turns to its left (L) or right (R).
growing-snake-output = The second in which the snake dies. It may not fit in 32 bits.
growing-snake-range = L is 1 to 100000000, N is 0 to 1000, and each t is 1 to 200000000.
growing-snake-example = The head is at (2, 0) after second 2, at (2, 2) after second 4 and at (1, 2) after second 5. Then it goes down, and in second 7 it enters (1, 0), where it was in second 1. The answer is 7.

apple-snake-title = The apple snake
apple-snake-rules =
    The board has rows and columns 1 to N, and row 1 is at the top. The snake starts as the single cell (1, 1) and heads right. Every second, in this order:
    1. The head enters the next cell. If that is off the board or part of the body, the game ends in this second. The tail has not moved yet, so its cell counts as body.
    2. If the cell holds an apple, the apple is gone and the tail stays. If not, the tail leaves its cell.
    3. If a turn is set for this second, the heading changes.
    After the last turn the snake goes straight on.
apple-snake-input = The first line holds N, and the second the number of apples, K. Each of the next K lines holds an apple's row and column. Then comes the number of turns, L, and L lines with a second X and a side: at the end of second X, counted from the start of the game, the snake turns left (L) or right (D).
apple-snake-output = The second in which the game ends.
apple-snake-range = N is 2 to 100. K is 0 to 100; the apples are distinct, and none is at (1, 1). L is 1 to 100. The seconds X increase, from 1 to 10000.
apple-snake-example = After second 3 the head is at (1, 4) and turns right, which is downwards. It eats the apple at (3, 4) in second 5, reaches the bottom row in second 8, and leaves the board in second 9. The answer is 9.
