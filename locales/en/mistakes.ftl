## The command

help-mistakes = List the known mistakes, or explain one with a picture
help-mistakes-id = The mistake to explain, such as tail-leaves-first
unknown-mistake = { $problem } has no mistake called '{ $name }'. Its mistakes are: { $known }
catalogue-rules = Misread rules:
catalogue-symptoms = Symptoms:
catalogue-more = For one of them with its picture: gridwalk mistakes PROBLEM ID
mistake-behaves = It behaves as if { $belief }.

## Misread rules: what the program believes, the rule as it is, and where to look

stops-after-last-turn-belief = the game ended with the turn list
stops-after-last-turn-rule = After the last turn the snake goes straight on until it dies.
stops-after-last-turn-hint = What does your code do when its loop over the turns ends and the snake is still alive?
repeats-turns-belief = the turn list started again when it ran out
repeats-turns-rule = Each turn is taken once. After the last, the snake never turns again.
repeats-turns-hint = Look at what happens to your index into the turns when it reaches the end.
last-run-ignores-body-belief = only a wall could end the run after the last turn
last-run-ignores-body-rule = The body is as deadly after the last turn as before it.
last-run-ignores-body-hint = Compare the code for the last run with the code in your main loop.
last-run-too-short-belief = 2L steps always reached a wall
last-run-too-short-rule = The board is 2L + 1 cells wide, so leaving it from the far side takes 2L + 1 steps.
last-run-too-short-hint = Look at the length that you give the run after the last turn.
wall-one-early-belief = entering a border cell were death
wall-one-early-rule = The cells at -L and L are on the board. The snake dies one step beyond them.
wall-one-early-hint = Check < against <= where you compare a coordinate with L.
wall-before-body-belief = a leg that would reach a wall always ended there
wall-before-body-rule = The snake dies at whichever comes first, its body or the wall.
wall-before-body-hint = Do you answer as soon as a leg's end is off the board, before looking at the body?
start-cell-free-belief = the start cell were not part of the body
start-cell-free-rule = The snake starts as the cell (0, 0), and that cell stays body for ever.
start-cell-free-rule-apple-snake = The snake starts as the cell (1, 1), which is body until the tail leaves it.
start-cell-free-hint = Look at what you record as body before the first step.
misses-same-line-belief = only legs that cross could collide
misses-same-line-rule = The head also dies on a leg that lies along its own line, by running into its end.
misses-same-line-hint = Look for the case of two level legs, or of two upright ones.
oldest-hit-belief = the oldest of the legs ahead were hit, and not the nearest
oldest-hit-rule = The head dies in the first body cell that it comes to.
oldest-hit-hint = Does your loop over the earlier legs stop at the first one that it finds in the way?
one-way-turns-belief = every turn went the same way
one-way-turns-rule = L turns the snake to its left, and R to its right.
one-way-turns-rule-apple-snake = L turns the snake to its left, and D to its right. There is no R in this problem.
one-way-turns-hint = Print the side just after you read it, and look at how you compare it. In Java, == does not compare the text of strings.
overflow-32-belief = the time fitted a signed 32-bit integer
overflow-32-rule = A game can last some 200 billion seconds, and a 32-bit integer ends at 2147483647.
overflow-32-hint = Check the type of everything that holds a time, and the format that prints it.
one-second-short-belief = the answer were the last second alive
one-second-short-rule = The answer is the second in which the snake dies, so the fatal step counts.
one-second-short-hint = Does your clock advance before or after you test for death?
apple-stays-belief = an eaten apple could be eaten again
apple-stays-rule = An apple is gone once it is eaten.
apple-stays-hint = Look at what your code does to the apple when the snake grows.
tail-leaves-first-belief = the tail moved before the head
tail-leaves-first-rule = The head moves first. The tail has not moved yet, so its cell counts as body.
tail-leaves-first-hint = Look at the order of two things: testing for a collision, and freeing the tail's cell.
times-as-gaps-belief = X counted from the turn before
times-as-gaps-rule = X counts from the start of the game.
times-as-gaps-hint = Do you take X steps for each turn, or reset your clock after one?
turn-before-move-belief = a turn came at the start of its second
turn-before-move-rule = A turn at X comes at the end of second X, after that second's step.
turn-before-move-hint = Look at the order of three things in your loop: the clock, the step and the turn.
rows-columns-swapped-belief = apples were given as column, then row
rows-columns-swapped-rule = An apple is given as its row, then its column. Going right changes the column.
rows-columns-swapped-hint = Compare the order of the indices where you place apples and where you move.
apples-zero-based-belief = each apple lay one row and one column further on
apples-zero-based-rule = Rows and columns count from 1, and the snake starts at (1, 1).
apples-zero-based-hint = If your snake starts at (0, 0), do the apples count from 0 too?
left-right-swapped-belief = D were left and L were right
left-right-swapped-rule = L is the snake's own left and D its right. Heading right, D turns it downwards, to larger rows.
left-right-swapped-hint = Check the order of your direction table: rows grow downwards.
start-left-out-belief = the box began only after the first move
start-left-out-rule = The starting point (0, 0) is a visited point too.
start-left-out-hint = Look at the starting values of your minima and maxima.
maxima-only-belief = the area were the largest x times the largest y
maxima-only-rule = The turtle can go west and south of its start, and the box reaches there too.
maxima-only-hint = What becomes of negative coordinates in your code?
end-point-only-belief = only the final position counted
end-point-only-rule = The box holds every point visited on the way.
end-point-only-hint = Is your box updated inside the loop over the letters, or after it?
counts-cells-belief = each side of the box were one longer
counts-cells-rule = The turtle walks from point to point, not from cell to cell. A straight path has area 0.
counts-cells-hint = Look at how you get a side's length from its two ends.
back-turns-around-belief = B turned the turtle round for good
back-turns-around-rule = B steps backwards, and the turtle still faces the same way.
back-turns-around-hint = Look at your heading after a B.
box-carries-over-belief = the box were kept from one program to the next
box-carries-over-rule = Each program starts afresh, with a box of its own.
box-carries-over-hint = Which of your variables are reset for each program, and which are not?

## Symptoms: what is seen, why it matters, and where to look

extra-output-belief = It prints more than the answers.
extra-output-rule = A judge compares everything on standard output, so one extra word makes an answer wrong.
extra-output-hint = Remove debugging prints and prompts, or send them to standard error. Check too that the program ends once it has answered.
cost-grows-with-board-belief = It copes with small boards, and runs out of time, memory or stack on large ones.
cost-grows-with-board-rule = The board can be 200000001 cells wide and a game can last 200 billion seconds, but there are at most 1000 turns.
cost-grows-with-board-hint = Look for an array as large as the board, or a loop that takes one cell at a time. What else could you count?
reads-past-turns-belief = It crashes only when the snake outlives its turns, or has none.
reads-past-turns-rule = The turn list can run out while the snake is alive, and the growing snake's can be empty.
reads-past-turns-hint = Look for where you take the next turn without asking whether there is one.
deep-recursion-belief = It overflows its stack on long inputs.
deep-recursion-rule = A call for each step needs a stack as deep as the walk is long.
deep-recursion-hint = Look at the function that calls itself. Could it be a loop?
reads-a-file-belief = It opens a file in place of standard input.
reads-a-file-rule = A judge gives the input on standard input, and has no input.txt.
reads-a-file-hint = Remove the line that opens the file: freopen, sys.stdin = open(...), System.setIn or the like.
other-problem-belief = It solves another of the three problems.
other-problem-rule = The problems are alike, and two are about a snake, but their inputs and rules differ.
other-problem-hint = Check the problem's number, and that this is the file you meant.
literal-newline-belief = It prints a backslash and an n in place of a line break.
literal-newline-rule = Answers must be set apart by real line breaks.
literal-newline-hint = Look for a doubled backslash or a raw string where you print.
