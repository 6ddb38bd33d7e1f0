## Progress

compiler-stopped = The compiler was stopped: it took too much time, memory or output.
compiler-denied = The compiler was refused a file. It may read only its own files and those of this submission.
progress-building = building
progress-searching = running { $total } cases:
progress-generating = making cases:
progress-helpers = building the problem's programs
progress-diagnosing = testing explanations
progress-shrinking = shrinking
progress-confirming = confirming
first-counterexample = { $verdict }. This input breaks it, and the report follows.

## The report

verdict-not-judged = Not judged
verdict-accepted = Accepted
verdict-wrong-answer = Wrong answer
verdict-runtime-error = Runtime error
verdict-time-limit = Time limit exceeded
verdict-memory-limit = Memory limit exceeded
verdict-output-limit = Output limit exceeded
verdict-compile-error = Compile error
chosen-by-path = The path says that it is for { $problem }.
chosen-by-text = A number in the source says that it is for { $problem }.
chosen-by-samples = It fits the samples of { $problem } best, so it is judged on that.
report-exposure = Not confined: { $accesses }.
access-read = reading files
access-write = writing files
access-network = the network
access-signal = other processes
report-passed = It passed all { $count } cases (seed { $seed }).
report-passed-some = It passed { $count } cases. It is slow, so { $skipped } more were skipped; --deadline none runs them all.
report-line-breaks = Its line breaks are not the answer's: in one case its line { $line } is { $printed }, and the answer's is { $expected }. That passes here, but a contest's judge may refuse it.
line-empty = empty
report-passed-own =
    { $count ->
        [1] It passed the input.
       *[other] It passed all { $count } inputs.
    }
report-usage = At worst it took { $seconds } s of { $time_limit } s, and { $megabytes } MB of { $memory_limit } MB.
report-caveat = That is evidence, not proof. To search longer, add --for 1m.
report-retry-caveat = That is evidence, not proof. Judge it again without --input.
report-finite-caveat = Only these cases were tried, so another input may still break it.
report-few-caveat = No other input could be made, so this says little. Check that the generator prints a different one for each seed.
report-one-answer-caveat = They all have the same answer, so this says little. Check that the generator's inputs vary, and are in the problem's format.
report-passed-few = It passed { $count ->
        [one] the one input
       *[other] the { $count } inputs
    } that could be tried.
report-time-guessed = The problem states no time limit, so that is a guess. Set it with --time-limit.
report-memory-guessed = The problem states no memory limit, so that is a guess. Set it with --memory-limit.
report-lacks-checker = This problem has several right answers but no checker, so an output that differs may be right too.
report-rests-on-validator = No failing case came from the problem's own files or generators. The validator allows this input; check that the statement does too.
report-defect =
    { $count ->
        [1] One case was left out through the problem's own fault: { $fault }.
       *[other] { $count } cases were left out through the problem's own fault: { $fault }.
    }
report-defect-on-ours = Those were inputs that gridwalk made and the validator allows, such as `{ $input }`. If the statement does not allow them, the validator is too loose.
report-validator-sizes = Some cases are made as large as the validator allows. If the statement allows less, the validator lacks a bound.
report-huge-boards = A board is up to 200000001 cells wide. A program that moves one cell at a time, or stores every cell, exceeds the contest's limits there.
report-defect-excuses = The program does not give the reference's answer there, and either may be wrong.
helper-does-not-compile = the problem's own { $name } does not compile, so nothing was judged:
helper-reads-input = the generator { $name } tries to read input, so nothing was judged. A generator gets only a seed, as its argument, and prints an input. Is this the reference?
helper-always-fails = the problem's own { $name } fails on every seed, so nothing was judged:
helper-silent = the problem's own { $name } prints nothing, so nothing was judged.
helper-fails = the problem's own { $name } refuses or fails on the input from { $input }, and on every other that was tried, so nothing was judged:
helper-wrong = the problem's own { $name } does not give the answer to { $input }, so nothing was judged. If several answers are right, give --checker or --tolerance. It prints:
helper-given-answer = The given answer is:
helper-untrusted = there is no verdict. The program differs from the reference on most cases, and on those the problem's own { $fault }. Give a right solution with --reference.
helper-status = (exit status { $status })
helper-signal = (it was ended by a signal, such as a segmentation fault)
helper-limit = (it was stopped at a limit of time, memory or output)
defect-crashes = { $name } crashes
defect-exceeds-limit = { $name } exceeds a limit
defect-fails-check = { $name } fails a check
defect-not-deterministic = { $name } answers differently each time
defect-disagrees = { $name } disagrees with the other reference
defect-illegal-input = the validator refuses the input from { $name }
report-ran =
    { $count ->
        [1] Ran 1 case (seed { $seed }).
       *[other] Ran { $count } cases (seed { $seed }).
    }
report-ran-own =
    { $count ->
        [1] Ran the input.
       *[other] Ran { $count } inputs.
    }
report-skipped = Skipped { $skipped } more, to save time.
report-cut-short = The deadline cut the work short, so a faster or less busy machine may say more.
report-diagnosis = It behaves as if { $beliefs }. This predicts all { $predicted } of its answers, { $wrong } of them wrong.
report-masked = { $id } has no counterexample yet, because another mistake cancels it. See: gridwalk mistakes { $problem } { $id }
report-and = { $first }, and as if { $second }
label-input = Input:
label-input-of-line = An input that shows this line's fault:
label-input-joined = Input (/ is a line break):
label-also = Also:
label-mistake = Mistake:
label-expected = Right answer:
label-printed = It printed:
label-prints = It prints:
label-ending = It ended:
label-errors = It said:
label-rule = Rule:
label-seen = Why:
label-hint = Hint:
label-here = Here:
label-always = In all runs:
label-partly = On some inputs:
label-real = By the rules
label-imagined = With the mistake
place-in-cell = { $name } (code cell { $cell }, line { $line })
printed-nothing = (nothing)
lines-repeated = [the same again, { $times } times]
lines-left-out = [{ $lines } more lines]
input-too-long = [To get all { $lines } lines, add --save DIR.]
input-large = { $lines } lines, { $bytes } bytes. To get it, add --save DIR.
ending-time = still running at the limit of { $seconds } s
ending-idle = asleep or waiting, and not computing, past the limit of { $seconds } s
ending-memory = needed more than the limit of { $megabytes } MB
ending-output = printed more than the limit of { $megabytes } MB
ending-written = wrote more than { $megabytes } MB to files or to standard error
parting-snake = The two runs first differ at second { $second }.
parting-turtle = In program { $program }, the two runs first differ at step { $second }.
parting-at-start = In program { $program }, the two runs differ from the start.
parting-never = The snake goes the same way; only the number that is printed differs.
finding-not-deterministic = The program is not deterministic: a second run on this input went differently. Look for a variable without a starting value, or for randomness.
finding-not-smallest = This is the smallest such input found with the runs allowed.
finding-no-validator = This is the smallest failing input of those tried. With a validator that also checks line breaks, it could be shrunk.
reference-prompts = { $name } prints "{ $prompt }" before it reads, which looks like a prompt, so nothing was judged. Remove it. If it is a part of the answer, add one case with its answer.
generator-constant = { $name } prints the same input for every seed, so nothing was judged. Seed its random numbers with its first argument.
cases-contradict = { $one } and { $other } hold the same input with different answers, so nothing was judged. Correct or remove one.
solution-as-validator = { $name } prints the answers, so it is a solution and no validator. A validator only checks an input, and exits with 0 if it is legal.
finding-checked = The expected output is one right answer of several. The checker refuses what was printed.
finding-only-spacing = Only the spaces differ, and in this answer they count.
finding-only-order = The output and the right answer differ only in order. If the problem allows any order, both are right: give --checker.
finding-only-rounding = The output and the right answer differ only in rounding. If the problem allows an error, both are right: give --tolerance.
finding-floating-point = The output differs only as a floating-point number does, which may print as 6.0 and holds about 16 digits. If answers are always whole, compute with integers, such as Python's // or JavaScript's BigInt. If they may be fractions and an error is allowed, give --tolerance.
finding-only-late = It is too slow, and not endless: it ends soon after the limit.
finding-had-file = This was found with the input put into the file that it opens.
finding-file = This is { $name }, the smallest case that fails in this way.
finding-from-file = This input is { $name }.
difference = The first difference is on line { $line } of the output: it has `{ $printed }`, and the answer has `{ $expected }`.
difference-surplus = The answer has ended by line { $line } of the output, which goes on with `{ $printed }`.
difference-missing = The output ends before its line { $line }, and the answer goes on with `{ $expected }`.
finding-partial = It behaves as if { $beliefs } ({ $ids }).
finding-scale = It takes a large input. The failure begins at roughly this size: { $size }.
finding-meant-for = It passes the samples of problem { $number } ({ $title }).
finding-program = Program { $program }:
finding-empty-answer = The answer to this input is empty. If it should not be, its file needs mending, and not the program.
finding-only-status = The answer is right, but an exit status other than 0 is a runtime error. In C and C++, write `int main` and return 0.
finding-twins = No input tells these mistakes apart, so it may be any of them.
measure-turns = turns { $value }
measure-apples = apples { $value }
measure-length = length { $value }
measure-board = board { $value }
measure-answer = answer { $value }
measure-programs = programs { $value }
measure-letters = letters { $value }
