## show

help-show = Draw what happens on an input: in the terminal, as a picture, or as a page that replays it
help-show-at = Show this second, and not the end
help-show-program = Which of the turtle's programs to show, from 1
help-show-trace = Print one plain line a second: second, head, heading, length, event
help-show-body = With --trace, also list the snake's cells from its head to its tail
help-show-json = Print each event as a line of JSON
help-show-from = The first second of --trace or --json
help-show-to = The last second of --trace or --json
help-show-output = Write a picture (.svg) or a replay page (.html)
help-any-open = Open the file once it is written
help-any-ascii = Draw with ASCII only, for terminals where box-drawing characters are double width
usage-whole-number = Write a whole number, 0 or more.
usage-positive-number = Write a whole number, 1 or more.
unknown-extension = cannot tell what to write to { $name }; the known extensions are { $known }
saved = Wrote { $name }
output-is-input = { $name } is also an input of this command, and will not be replaced
cannot-open = could not open { $name }; open it in a browser yourself
show-backwards = --from is later than --to
show-program-of-snake = --program is for the turtle; a snake's input is one game
show-no-body = --body is for the snakes; the turtle has none
show-no-such-program = there is no program { $number }: the input has { $total }
show-first-program = this is program 1 of { $total }; choose another with --program
show-past-the-end = it is all over at second { $second }

## judge, gen and export

help-judge = Find the smallest input that breaks a program, why, and on which line
help-judge-problem = turtle (8911), growing-snake (10875) or apple-snake (3190); leave it out if the path, a comment or the samples settle it
help-judge-sources = A source file or a Jupyter notebook; for a whole class, several files, a folder or a zip
help-judge-command = After --, any command to judge in place of a source. It is not confined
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
help-judge-unconfined = Let compilers and programs use your files and the network; only for code that you trust
help-judge-json = Print each report as a line of JSON
help-judge-format = text (the default), json, or gcc: one file:line:column: message a line, for editors
help-judge-show-fix = Also print a small change that makes the program right, searching for up to 60 s
help-judge-output = Also write a page with replays (.html), or a gradebook (.csv); give it twice for both
help-doctor = Check the compilers and interpreters on this machine, and how far it confines programs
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
compiler-fails = { $name } does not work on this machine, so nothing was judged. This is no fault of your program.
compiler-advice = Install it again, or name another with --compiler, and then run `gridwalk doctor { $language }`. { $advice }
compiler-needs-more = { $name } works only when it is not confined, so nothing was judged. This is no fault of your program.
compiler-needs-more-advice = If it is a launcher, name the real compiler with --compiler. If you trust the code, add --unconfined.
confinement-needs-linux = Confinement needs Linux 5.13 or later, with Landlock turned on.
confinement-needs-macos = Confinement needs sandbox-exec, which does not work inside another sandbox.
confinement-needs-windows = Confinement needs integrity levels, and a temporary folder on an NTFS drive.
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
doctor-confinement = Confinement
doctor-confined = holds
doctor-partly-confined = holds in part
doctor-unconfined = fails, so a class is refused
doctor-refused = refused
doctor-open = not stopped
evidence-crash = crashes
evidence-sanitizer = checked builds
evidence-suspect = suspect code
evidence-trace = variables
evidence-edit = verified edits
watch-one-source = --watch takes one source file
watch-waiting = Watching { $name }. Save it to judge it again, or press Ctrl-C to stop.
watch-saved = ---- Saved. Judging again. ----
watch-earlier = Earlier counterexamples:
watch-fixed = fixed
watch-remains = still fails
