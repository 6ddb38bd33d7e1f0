## The section

locations-heading = Where it goes wrong
locations-heading-guesses = Lines to check
locations-heading-of = Where it goes wrong, on input [{ $finding }]
locations-warning = Warning
locations-accepted = It passes here, but what it does is undefined, so another compiler or machine may give another result.
locations-none = The evidence does not single out a line.
locations-guesses = No line was shown to be wrong. Those named here are only candidates, and may be right.
locations-some-guesses = A line that is called a guess may well be right.
locations-followed = Variables followed: { $variables }.
locations-not-followed = None of the program's variables could be matched with the game's.
locations-clutter = Also take out the debug output or input file (line { $lines }).
locations-elsewhere = Another input shows a further fault:
place-likely = { $place } (likely)
place-possible = { $place } (a guess)
place-of-crash = { $place } (it stops here)
place-of-symptom = { $place } (it shows here)
mark-by-chance = this may be chance, since no further cases could be tried
mark-fails-later = further cases still fail
mark-possible = this line is a guess
mark-symptom = the fault shows here, but its cause may be on another line
next-watch-line = Run this input yourself, and print the values at line { $line }. --verbose says more.
next-by-hand = Work this input out by hand, and compare each step with what your program does.
label-own = Your program
page-program = Your source
page-faulty-line = look here
page-stored-at = line { $line }'s variable, now
page-about-run = How this was found
page-guesses = Show the guesses
page-other-replay = More replays of this input
progress-locating = looking for the line
progress-repairing = looking for a fix
gcc-input = input: { $input }
fix-on-request = Try to mend it yourself first. --show-fix prints the change.
fix-needs-time = The search for a small fix ran out of time. --show-fix searches for longer.
fix-out-of-time = The deadline came before the search for a fix was over. --deadline gives it longer.
locations-by-chance = No further cases could be tried, and a change to a right line can pass a few cases by chance.
locations-check-generator = Check that the generator prints a different input for each seed.
locations-fail-later = Further cases still fail after that, so there may be another fault. Mend this one, and judge again.
fix-only-these = The fix is known to pass these cases only, since there are no others to try. It may just fit their answers, and be wrong elsewhere.
fix-verified-on = The fix was tried on further cases too, { $cases } in all.
fix-found =
    { $cases ->
        [1] With this change, the one case passes.
       *[other] With this change, all { $cases } cases pass.
    }
fix-fails-later = With this change, the first { $cases } cases pass, but a later one still fails. Make the change, and judge it again.
fix-not-found = No fix of up to three small edits was found.
fix-fails-check = That edit is not enough: a memory or overflow check then fails at line { $line }. Mend that line too.
fix-not-sought = No fix was sought. That needs a source of at most 32 KB that fails the same way every time.
fix-unfold = Show the fix

## What a followed variable holds

variable-x = head x
variable-y = head y
variable-x-apple-snake = head column
variable-y-apple-snake = head row
variable-x-turtle = x
variable-y-turtle = y
variable-heading = heading
variable-length = length
variable-clock = clock
variable-west = west side
variable-east = east side
variable-south = south side
variable-north = north side

## What following them shows

fact-variable-departs = After second { $second } your { $variable } is wrong: { $subject } is { $value }, where it should be { $expected }.
fact-variable-departs-turtle = { $test ->
        [1] After command { $second }
       *[other] In program { $test }, after command { $second },
    } your { $variable } is wrong: `{ $name }` is { $value }, where it should be { $expected }.
fact-value-of = `{ $name }`
fact-size-of = the size of `{ $name }`
fact-head-departs = At second { $second } your head goes to { $own }, but the real one goes to { $real }.
fact-head-departs-turtle = At command { $second } your turtle goes to { $own }, but the real one goes to { $real }.
fact-not-reset = Your turtle does not go back to the start for program { $test }.
fact-moves-again = After the last command your turtle moves once more, to { $own }.
fact-ends-early = At second { $second } your program ends the game, but the snake is alive.
fact-outlives-wall = At second { $second } the snake leaves the board at { $cell }, but your program goes on.
fact-outlives-bite = At second { $second } the snake runs into its body at { $cell }, but your program goes on.
fact-ends-in-time = Your head is right all the way, and your game ends in the right second, { $second }. So look at how the answer is counted and printed.
fact-right-until = The variables that were followed are right up to second { $second }.
fact-right-until-turtle = The variables that were followed are right up to command { $second }.
fact-right-throughout = Your turtle goes the right way to the end. So look at how the box and its area are worked out.
fact-prints-too-few = Your turtle goes the right way to the end, but answers are missing: { $printed } of { $expected } came out.

## Notes on a line, from the variables

fact-was-true = was true
fact-was-false = was false
fact-with-values = { $outcome } ({ $values })
fact-ends-game = this { $test }, and that ended the game
fact-reads-stale-mark = this { $test }, but the tail left that cell at second { $second }
fact-erases-marks = this frees cells behind the snake, but it did not free that one
fact-marks-for-ever = this marked that cell, and nothing ever frees a cell
fact-misses-death = this test should catch that death, but it { $test }
fact-reads-unmarked = this { $test }: that cell is not marked as body
fact-last-stores = this last set `{ $name }`, to { $value }
fact-writes = this made `{ $name }` { $value }
fact-skips-write = this { $test }, so the update was skipped
fact-chooses-length = this { $test }, and it decides whether the tail moves
fact-jumps-over-write = this ran, and jumped over the update
fact-moves-head = this made the move to { $cell }
fact-starts-once = this sets the start, but only once

## Suspect code

fact-compares-for-assigning = this ran, and it compares where you may mean to assign
fact-assigns-for-comparing = this ran, and it assigns where you may mean to compare
fact-compares-with-itself = this compares a value with itself
fact-compares-identity = the two values were equal here, but == and != ask whether they are the same object
fact-seeks-new-array = this looks for an array that was just made, but an array is equal only to itself, whatever it holds
fact-seeks-new-object = this looks for an object that was just made, but its class has no equals, so it is equal only to itself
fact-drops-result = this function returns a value, but nothing prints it
fact-falls-through = after this ran, the next case ran too, because there is no break
fact-has-empty-body = the semicolon at the end of this header is its whole body, so it does not govern what follows
fact-chains-comparisons = in this language, the second comparison is made with the first one's true or false
fact-lacks-address = scanf needs a variable's address, and is given its value
fact-shares-rows = every row is one and the same list, so a store into one row changes them all
fact-keeps-line-end = what is read here still has the line feed at its end
fact-stays-text = what was read is still text here, and not a number
fact-joins-numbers = two numbers are joined with nothing between them, so 1 and 12 give the same text as 11 and 2
fact-takes-one-digit = this takes one character of the line, so a number of two digits is cut
fact-replaces-zero = || replaces 0 too, and not only a missing value
fact-shares-counter = without let, this counter is one global variable that every call shares
fact-leaves-callback = a return inside forEach ends only that one turn, and not the function around it
fact-rounds-to-even = round takes a half to the even number, so round(2.5) is 2
fact-keeps-sign = in this language a negative number has a negative remainder: `-1 % 4` is -1, and not 3
fact-shares-default = a default value is made only once, so each call finds what earlier calls left in it
fact-subtracts-words = { $left } and { $right } are text, so their difference is NaN
fact-adds-text = { $text } is text and not a number, so + joined the two values and did not add them
fact-compares-text = { $left } and { $right } are text, so they were compared as a dictionary would, and not by size
fact-negative-subscript = this subscript was { $value }, and it was never negative in the { $passes } passing runs tried
fact-cuts-to-32-bits = a bitwise operator cuts its value to 32 bits
fact-shares-attribute = this value belongs to the class, so all its objects share it
fact-overwrites-too-soon = this overwrites a value that the next line still needs
fact-lacks-global = without global, a function that assigns to a name makes a variable of its own
fact-shares-list = this makes no copy, so a later change shows in both places
fact-sorts-as-text = sort orders numbers by value only with a comparator that returns a number; by default, 10 comes before 9, and -1 before -2
fact-tests-bare-value = the last value is tested by itself, and is not compared with anything
fact-drops-copy = this call returns a new value and leaves the old one as it was
fact-mismatches-format = a conversion in this format does not fit the type of its variable
fact-returns-nothing = this function reached its end without returning a value, and its value is used

## Crashes and failed checks

fact-crashes = { $reason }
fact-crashes-saying = { $reason } ({ $message })
fact-uninitialised = `{ $name }` is used here before it is given a value
fact-still-stops = once the other failures are mended, the checked build stops here
reason-recursion = calls go too deep here: the recursion never ends, or this input needs more depth than the language allows, which in Python `sys.setrecursionlimit` raises
reason-missing-file = this opens a file that the contest's judge does not have
reason-denied = this reaches for a file, a process or the network outside the program's own folder, which no judge allows
reason-end-of-input = this reads more than the input holds
reason-empty = this takes an item from an empty container
reason-index = an index is outside its array here
reason-key = this looks up something that is not there
reason-overflow = a number is too large for its type here
reason-bad-free = this frees or uses memory that it does not own
reason-no-return = this function ends without returning a value
reason-zero = this divides by zero
reason-nothing = this uses a value that does not exist
reason-name = this uses a name that has no value yet
reason-parse = the text that was read does not have the form that this expects
reason-type = a value is used here in a way that its type does not allow
reason-address = this touches memory that it does not own, often through a bad index or pointer
reason-other = the program stops here

## Edits

action-changing = changing this line
action-giving-else = giving this `if` an `else`
action-adding-after = adding code after this line
action-adding-before = adding code before this line
action-moving = moving this statement
action-moving-out = unindenting from this line to the end of its block
action-moving-after = moving that statement to just after this line
action-moving-before = moving that statement to just before this line
fact-mends = { $action } makes { $cases ->
        [1] the one case
       *[other] all { $cases } cases
    } pass
fact-mends-twice = { $action } makes { $cases ->
        [1] the one case
       *[other] all { $cases } cases
    } pass, together with another edit on or next to it
fact-mends-with = { $action } makes { $cases ->
        [1] the one case
       *[other] all { $cases } cases
    } pass, together with an edit at line { $lines }
fact-mends-one = { $action } fixes one of the failures, but other cases still fail
fact-mends-too = another way, in place of the edit at line { $line }: { $action } passes the cases tried too
fact-reads-a-file = this opens a file in place of standard input
fact-extra-output = this prints something besides the answer (such statements in all: { $count })
fact-mends-some = a small change here fixes { $fixed } of { $failing } failing cases tried, and no passing one was seen to break
fact-mends-and-breaks = a small change here fixes { $fixed } of { $failing } failing cases tried, but breaks some that passed
fact-switches = this { $outcome } on pass { $time }; had it gone the other way just then, the output would be right
fact-replaces = this gave { $value } on pass { $time }; had it given { $forced } just then, the output would be right
fact-value-from = `{ $name }` comes from line { $line }
fact-number-from = `{ $name }` was { $value }, and comes from line { $line }
fact-prints-output = the output is printed here
fact-slow-step = this is slow each time that it runs, as when it goes through a whole list, and it runs in a long loop
fact-slow-transfer = this reads or prints a little at a time, which is slow in a long loop
fact-long-inner-loop = this loop takes many turns each time, and it runs again and again
fact-never-leaves = the run was still in this loop when it was stopped
fact-keeps-recursing = this function was called over and over until the run was stopped
fact-stopped-at = the run got no further than this line before it was stopped
fact-feeds-outcome = on this input the result depends on this line
