## How a run crashed

fact-exit-status = with exit status { $status }
fact-signal = killed by signal { $signal }
fact-illegal-instruction = an illegal instruction (SIGILL); often a function that lacks its return statement
fact-aborted = aborted (SIGABRT); often a failed assertion or an uncaught exception
fact-arithmetic-fault = an arithmetic fault (SIGFPE); often a division by zero
fact-segmentation-fault = a segmentation fault (SIGSEGV); often an index out of range

## What an answer means on the counterexample

fact-point = ({ $x }, { $y })
fact-cell = ({ $row }, { $column })
fact-stops-early = Yours stops at second { $second }, but the snake is alive at { $cell }.
fact-there-vacated = The tail left that cell at second { $second }.
fact-there-edge = That cell is in { $edge }, which is still on the board.
fact-there-apple = It eats an apple there.
fact-there-turn = It turns there.
fact-there-last-turn = It takes its last turn there.
fact-missed-turn = A snake that missed the turn at second { $second } would hit the wall just then.
fact-opposite-turn = A snake that turned the other way at second { $second } would hit the wall just then.
fact-passes-wall = Your answer is later than second { $second }, when the head leaves the board at { $cell }.
fact-passes-through-body = Your answer is later than second { $second }, when the head runs into the body at { $cell }.
fact-then-off-board = A snake that went on would be off the board at { $cell } at your second { $second }.
fact-then-in-body = A snake that went on would run into its body at { $cell } at your second { $second }.
fact-then-safe = Nothing would kill a snake that went on at your second { $second }, so yours may have gone another way or counted wrongly.
fact-no-such-second = No game ends at second { $second }. Look for a starting value that is never replaced, or for an overflow.
fact-side-gives-area = For program { $program } you print { $area }, as if you took the { $heading } limit to be { $axis } = { $at }. It is { $axis } = { $real }. That is a guess from the area alone, and another side may be the wrong one.
fact-no-side-gives-area = The box of program { $program } is { $width } × { $height }, and moving one side does not give your area { $area }.

## Statements about all runs

fact-never-prints = It never prints anything.
fact-always = It { $failure } on every input.
fact-always-prints = It always prints { $number }.
fact-too-large-by = A wrong answer is always { $number } too large.
fact-too-small-by = A wrong answer is always { $number } too small.
fact-stops-whenever = It stops whenever { $event }.
fact-stops-only-when = It stops too early only in a second in which { $event }.
fact-only-when = It { $failure } only when { $condition }.
fact-never-when = It { $failure } only if it never happens that { $condition }.
fact-just-when = It { $failure } just when { $condition }.
fact-partial-match = That mistake gives { $wrong } of its wrong answers exactly, but there is another fault too. { $rest }
failure-wrong = is wrong
failure-too-small = gives too small an answer
failure-too-large = gives too large an answer
failure-silent = prints nothing
failure-crash = crashes like this
failure-time-out = runs out of time
failure-out-of-memory = runs out of memory
failure-too-much-output = writes too much
failure-unpredicted = gives answers that this does not explain

## Conditions, each of which follows "when"

fact-both = { $first }, and { $second }
fact-either = { $first }, or { $second }
fact-over = { $quantity } is over { $bound }
fact-at-least = { $quantity } is at least { $bound }
quantity-answer = the answer
quantity-board = the board's size
quantity-turns = the number of turns
quantity-turns-taken = the number of turns taken
quantity-turn-time = some t
quantity-turn-time-apple-snake = some X
quantity-leg = the length of some straight run
quantity-last-leg = the length of the last straight run
quantity-apples = the number of apples
quantity-length = the snake's length
quantity-apple-place = some apple's row or column
quantity-programs = the number of programs
quantity-letters = the length of some program
quantity-distance = the distance from the start
quantity-spins = the surplus of turns to one side
fact-turns = it turns
fact-turns-to = it turns { $side }
fact-turns-from = it turns { $side } while heading { $heading }
side-left = left
side-right = right

## Conditions on a snake

fact-heads = the snake heads { $heading }
fact-sets-out = the snake takes its first step { $heading }
fact-reaches-any-edge = the head reaches an edge of the board
fact-reaches-edge = the head enters { $edge }
edge-north = the top row
edge-east = the rightmost column
edge-south = the bottom row
edge-west = the leftmost column
edge-north-apple-snake = the first row
edge-east-apple-snake = the last column
edge-south-apple-snake = the last row
edge-west-apple-snake = the first column
fact-eats = the snake eats an apple
fact-eats-and-turns = an apple and a turn come in the same second
fact-takes-last-turn = the snake takes its last turn
fact-enters-vacated = the head enters a cell that the tail has left
fact-returns-to-start = the head comes back to its first cell
fact-returns-to-apple = the head comes back to where it ate an apple
fact-follows-tail = the head enters the cell that the tail has just left
fact-crosses-line-of-leg = the head crosses the line of an older straight run, beyond its end
fact-passes-body = the head passes right beside the body
fact-passes-body-heading = the head passes right beside the body while heading { $heading }
fact-body-ahead = a straight run ends short of body that lies ahead
fact-body-ahead-heading = a straight run heading { $heading } ends short of body that lies ahead
fact-body-behind = older body lies in line behind the head
fact-body-behind-heading = older body lies in line behind the head while it heads { $heading }
fact-no-turns = there are no turns
fact-first-turn = the first turn is to the { $side }
fact-lists-turn = the list has a { $side } turn from heading { $heading }
fact-dies-heading = the snake dies heading { $heading }
fact-dies-after-turning = the snake dies in the first step after a turn
fact-dies-when = the snake dies { $phase }
phase-after-list = after its last turn
phase-during-list = with turns still to come
phase-on-turn = in the very second of a turn
fact-hits-any-wall = the snake ends at a wall
fact-hits-wall = the snake ends at the { $heading } wall
fact-hits-body = the snake ends in its body
fact-hits-leg = the snake runs into body that was laid heading { $heading }
fact-hits-apple-cell = the snake runs into its body where it ate an apple
fact-collides = the snake runs { $collision }
collision-crossing = into the side of its body
collision-corner = into a corner of its body from behind
collision-head-on = into its body head-on
collision-start-cell = into the cell where it started
collision-tail = into its tail
collision-several-ahead = into its body with more of it further ahead

## Conditions on the turtle

fact-uses = a program has the letter { $letter }
fact-starts-with = a program starts with { $letter }
fact-ends-with = a program ends with { $letter }
letter-f = F
letter-b = B
letter-l = L
letter-r = R
fact-goes = the turtle moves { $heading }
fact-steps-facing = the turtle does { $letter } while facing { $heading }
fact-passes-start = the turtle goes { $heading } of its start
fact-goes-further = the turtle goes further { $heading } than { $than }
than-north = { heading-north }
than-east = { heading-east }
than-south = { heading-south }
than-west = { heading-west }
fact-straight-path = a path is straight
fact-several-programs = the input has several programs
fact-earlier-ends-away = an earlier program ends away from the start
fact-earlier-ends-turned = an earlier program ends facing another way than north
