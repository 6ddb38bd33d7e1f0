## The commands

help-judge = Find the smallest input that breaks a program, why, and on which line
help-judge-problem = turtle (8911), growing-snake (10875) or apple-snake (3190); leave it out if the path, a comment or the samples settle it
help-judge-sources = A source file or a Jupyter notebook; for a whole class, several files, a folder or a zip. They run with your own rights
help-judge-command = After --, any command to judge in place of a source
help-judge-language = c, cpp, java, python, javascript, rust, kotlin, csharp, go or swift, whatever the extension
help-judge-compiler = The compiler or interpreter to use
help-judge-flags = More flags for it, in quotes
help-judge-time-limit = CPU time for each case, such as 2 or 500ms, with no allowance added
help-judge-memory-limit = Peak memory, such as 256 or 1G, with no allowance added
help-judge-jobs = How many cases run at once; by default one for each core, up to 8
help-any-seed = The same seed gives the same cases on every machine; by default 1
help-judge-search-for = Keep trying fresh cases for this long, such as 30s or 5m, until one fails
help-judge-save = Keep the failing inputs in this folder, with their answers
help-judge-input = Run only this input, or this folder of inputs
help-judge-no-hints = Leave the diagnosis and the faulty line out, for homework
help-judge-fail-fast = End at the first shrunk counterexample, without a diagnosis
help-judge-watch = Judge the source again whenever it is saved, until Ctrl-C
help-judge-by-student = Give one row to each file, folder or zip in the class
help-judge-resume = Go on with a class from where Ctrl-C stopped it
help-judge-cold = Start a new process for every case, and use no warm interpreter
help-judge-json = Print each report as a line of JSON
help-judge-format = text (the default), json, or gcc: one file:line:column: message a line, for editors
help-judge-show-fix = Also print a small change that makes the program right, searching for up to 60 s
help-judge-output = Also write a page with replays (.html), or a gradebook (.csv); give it twice for both
help-doctor = Check the compilers and interpreters on this machine
help-doctor-languages = The languages to check; by default all
help-doctor-compiler = The compiler or interpreter to check
help-gen = Print one strong input, for use with other testers
help-gen-kind = The kind of input; by default the seed chooses
help-gen-list = Name the kinds
help-export = Write the cases and their answers for another judge
help-export-folder = A folder that is empty or does not exist yet
help-export-format = plain (the default): NAME.in and NAME.out; kattis: an ICPC problem package
usage-duration = Write seconds, or a time such as 500ms, 30s or 5m, from 1ms to 24h.
usage-memory = Write whole megabytes, such as 256 or 256MB, or gigabytes, such as 1G, up to 1024G.
flags-unclosed = a quote in --flags is never closed
no-inputs = there is no input in { $name }
input-outside-range = { $name } is outside the contest range, so a failure on it would prove nothing: { $reason }
too-many-programs = no program is judged on more than { $most } programs at once
unknown-kind = { $problem } has no kind of input called '{ $name }'. Its kinds are: { $known }
folder-not-empty = { $name } is not empty, and nothing in it will be replaced
exported = Wrote { $cases } cases to { $name }
package-name = a package's folder may have only small letters and digits in its name, so rename it before importing it

## Kinds of input

kind-sample = an official sample
kind-tiny = one of the smallest inputs
kind-random = a long, wandering walk
kind-wall = the snake ends at a wall
kind-crossing = it ends in the side of its body
kind-corner = it ends in a corner of its body, from behind
kind-head-on = it ends in its body, head-on
kind-start-cell = it ends in the cell where it started
kind-tail = it ends in the cell that its tail is about to leave
kind-several-ahead = it ends with several parts of its body ahead
kind-near-miss = it misses its body by one cell
kind-longest-game = as long a game as the contest allows, or nearly
kind-most-turns = as many turns as the contest allows
kind-longest-body = the longest body, in a loop that only just fits or fails
kind-longest-leg = the longest straight stretch
kind-past-32-bits = an answer too large for a 32-bit integer
kind-largest-area = the largest box
kind-spinning = hundreds of turns to one side
kind-many-programs = a thousand programs in one input

## Building and running

unknown-language =
    cannot tell the language of { $name }. The known extensions are { $known }
    If it is one of those languages, name it with --language. For any other, give the command that runs it after --, as in:
    {"  "}gridwalk judge 3190 -- ruby snake.rb
not-a-notebook = { $name } is damaged, or is no Jupyter notebook
problem-unsettled = cannot tell which problem { $name } is for, from its path, its text or the samples. Name it first, as in `gridwalk judge 3190 FILE`: turtle (8911), growing-snake (10875) or apple-snake (3190).
source-too-large = { $name } is larger than a source may be, { $megabytes } MB
command-not-found = cannot find a program called { $name }
cannot-run = cannot run { $name }: { $cause }
compiler-not-found = cannot find a working { $name }. { $advice } If it is installed elsewhere, name it with --compiler.
compiler-stopped = The compiler was stopped: it took too much time, memory or output.
compiler-fails = { $name } does not work on this machine, so nothing was judged. This is no fault of your program.
compiler-advice = Install it again, or name another with --compiler, and then run `gridwalk doctor { $language }`. { $advice }
install-c = Install GCC: `sudo apt install gcc` on Linux, or `xcode-select --install` on macOS. On Windows, install MinGW-w64 from MSYS2, or Visual Studio's C++ tools.
install-cpp = Install GCC: `sudo apt install g++` on Linux, or `xcode-select --install` on macOS. On Windows, install MinGW-w64 from MSYS2, or Visual Studio's C++ tools.
install-java = Install a JDK: `sudo apt install default-jdk` on Linux, or Temurin from adoptium.net.
install-python = Install Python 3: `sudo apt install python3` on Linux, or from python.org.
install-rust = Install Rust from rustup.rs.
install-javascript = Install Node.js: `sudo apt install nodejs` on Linux, or from nodejs.org.
install-kotlin = Install a JDK, and Kotlin's command-line compiler from kotlinlang.org.
install-csharp = Install the .NET SDK, version 6 or later, from dotnet.microsoft.com.
install-go = Install Go from go.dev.
install-swift = Install Swift: `xcode-select --install` on macOS, or from swift.org.
doctor-works = a test program passes
doctor-missing = not installed
doctor-broken = a test program fails
doctor-evidence = Evidence for a line: { $kinds }
evidence-crash = crashes
evidence-sanitizer = checked builds
evidence-suspect = suspect code
evidence-trace = variables
evidence-edit = verified edits
progress-building = building
progress-searching = running { $total } cases:
progress-diagnosing = testing explanations
progress-shrinking = shrinking
progress-confirming = confirming
first-counterexample = { $verdict }. This input breaks it, and the report follows.
watch-one-source = --watch takes one source file
watch-waiting = Watching { $name }. Save it to judge it again, or press Ctrl-C to stop.
watch-saved = ---- Saved. Judging again. ----
watch-earlier = Earlier counterexamples:
watch-fixed = fixed
watch-remains = still fails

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
report-passed = It passed all { $count } cases (seed { $seed }).
report-passed-own =
    { $count ->
        [1] It passed the input.
       *[other] It passed all { $count } inputs.
    }
report-usage = At worst it took { $seconds } s of { $time_limit } s, and { $megabytes } MB of { $memory_limit } MB.
report-caveat = That is evidence, not proof. To search longer, add --for 1m.
report-retry-caveat = That is evidence, not proof. Judge it again without --input.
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
label-real = By the rules
label-imagined = With the mistake
place-in-cell = { $name } (code cell { $cell }, line { $line })
printed-nothing = (nothing)
lines-repeated = [the same again, { $times } times]
lines-left-out = [{ $lines } more lines]
input-too-long = [To get all { $lines } lines, add --save DIR.]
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
finding-had-file = This was found with the input put into the file that it opens.
finding-partial = Partial match, { $ids }: it mostly behaves as if { $beliefs }.
finding-scale = It takes a large input. The failure begins at roughly this size: { $size }.
finding-meant-for = It passes the samples of { $other } ({ $number }).
finding-program = Program { $program }:
finding-only-status = The answer is right, but an exit status other than 0 is a runtime error. In C and C++, write `int main` and return 0.
finding-twins = No input tells these mistakes apart, so it may be any of them.
finding-unnamed = No known mistake explains all of its answers.
measure-turns = turns { $value }
measure-apples = apples { $value }
measure-length = length { $value }
measure-board = board { $value }
measure-answer = answer { $value }
measure-programs = programs { $value }
measure-letters = letters { $value }
