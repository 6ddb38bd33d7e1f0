## In place of messages that speak of the command line or of the contest's limits

report-usage-on-site = A browser cannot measure the contest's time, memory or stack, so those were not judged.
report-passed-on-site = It passed all { $count } cases.
report-ran-on-site = Cases run: { $count }.
report-caveat-on-site = That is evidence, not proof.
report-masked-on-site = { $id } has no counterexample yet, because another mistake cancels it. Look it up under Mistakes.
report-skipped-on-site = Another { $skipped } were not judged. Fix what is shown here, and then judge it again.
ending-time-on-site = still running after { $seconds } s, on a small input
ending-memory-on-site = took hundreds of megabytes, on a small input
fix-needs-time-on-site = The search for a small fix ran out of time.
fix-found-on-site = With this change, all the cases tried pass. Your code has not been changed.
fact-mends-on-site = { $action } makes all the cases tried pass
fact-mends-twice-on-site = { $action } makes all the cases tried pass, together with another edit on or next to it
fact-mends-with-on-site = { $action } makes all the cases tried pass, together with an edit at line { $lines }
fix-out-of-time-on-site = Time ran out before the search for a fix was over.
page-programs-left-out-on-site = The first { $shown } of the { $total } programs can be replayed.
helper-wrong-on-site = The problem's own { $name } does not give the answer to { $input }, so nothing was judged. If they differ only in rounding, tick the box that allows an error. If several answers are right, add a testlib-style checker.py among the cases. Otherwise one of the two is wrong, or is for another problem. It prints:
helper-untrusted-on-site = There is no verdict. The program differs from the right solution on most cases, and on those the problem's own { $fault }. Choose another right solution.
finding-only-order-on-site = The output and the right answer differ only in order. If the problem allows any order, both are right.
finding-only-rounding-on-site = The output and the right answer differ only in rounding. If the problem allows an error, both are right: tick the box that allows one.
finding-floating-point-on-site = The output differs only as a floating-point number does, which may print as 6.0 and holds about 16 digits. If answers are always whole, compute with integers, such as Python's // or JavaScript's BigInt. If they may be fractions and an error is allowed, tick the box that allows one.

## A pass in which some cases were too much for the browser

report-partly-judged = Partly judged
report-few-passed = Too few cases
report-likely-over-limit = Likely over the limits
report-passed-small = It gave the right answer on the { $count } cases that it finished.
report-passed-some-on-site = It passed { $count ->
        [1] one case
       *[other] { $count } cases
    }, and { $skipped } more could not be judged in this browser. The installed tool can judge them all.
report-unfinished = On `{ $case }`, { $cause }
report-unfinished-input = On the input `{ $input }` (/ is a line break), { $cause }
unfinished-time = it was still running after { $seconds } s. It may never end, or be too slow for the contest. It may also be right, since a browser is slower than the contest's judge.
unfinished-stack = its recursion went deeper than a browser allows. The contest's limit is another, so there it may pass or crash.
unfinished-memory = it asked for more memory than this page allows, which is some hundreds of megabytes. That may be too much for the contest too.
hopeless-time = it was still running after { $seconds } s. A right program ends at once on an input with so few turns.
hopeless-memory = it needed more memory or stack than this page allows. A right program needs next to none on an input with so few turns.

## The frame

site-title = gridwalk: find the input that breaks your solution
site-tagline = Passes the samples, but Wrong Answer? Get a tiny input that breaks your code, and why.
site-other-language = 한국어
site-problem = Problem
site-views = What to do
site-judge = Judge
site-play = Play
site-mistakes = Mistakes
site-rules = Read the rules
site-private = Everything runs in this browser. Nothing that you type is sent anywhere.
site-licences = Licences
site-cannot-start = gridwalk could not start. It needs JavaScript and WebAssembly, and a connection on the first visit.
site-not-saved = This browser will not store your draft, so copy it before you leave.
site-dismiss = Dismiss
site-editor-keys = Tab indents. To leave the editor, press Esc and then Tab.

## The way back to an earlier text

site-undo = Undo
site-redo = Redo
site-earlier = Earlier versions
site-about-earlier = What you wrote for this problem before it was replaced, or in another tab. If you restore one, what you have written now is kept here. Up to 200 are kept, and unedited files are dropped first.
site-restore = Restore
site-close = Close
site-forget = Delete all
site-confirm-forget = Delete all of these earlier versions? They cannot be brought back.
site-bring = Use my code from problem { $number }
site-bring-own = Use my code from “Another problem”

## Judging

site-code = Your solution
site-language = Language
site-other-languages = C, C++, Java or another
site-open = Open a file
site-example = Example
site-find = Find a counterexample
site-cancel = Cancel
site-cancelled = Cancelled.
site-left = Judging stopped when the problem changed.
site-result = Result
site-invite-example = This example passes the samples, and is wrong. Try it, or paste your own Python or JavaScript over it.
site-step-search = It runs your code on many cases, the small ones first.
site-step-shrink = It shrinks a failing case until you can follow it by hand.
site-step-explain = It replays that case, says what went wrong and marks the line.
site-limits = A browser cannot measure the contest's time, memory or stack. Only answers, crashes and endless runs are judged here.
site-no-code = Paste a solution first.
site-empty-file = That file is empty.
site-loading-python = loading Python, which takes 6 MB the first time
site-no-runtime = { $name } could not be loaded. The first time, that needs a connection. Check yours, and try again.
site-failed = Judging stopped unexpectedly, and it may not be your code's fault: { $cause }
site-lacks = It uses `{ $name }`, which this page does not have. Leave it out, or use the installed tool.
site-outdated = The code or its language has changed, so there is no verdict yet. What follows is about the earlier code.
site-changed = Changed since it was judged. Judge it again.
site-file-too-large = { $name } is larger than { $megabytes } MB, which is more than any solution needs.
site-code-too-long = The code is longer than { $megabytes } MB, which is more than any solution needs.
site-file-unreadable = { $name } could not be read.
site-file-not-source = { $name } is not a plain text file. It may be an archive or a notebook. Paste the code instead.

## Another problem

site-own = Another problem
site-own-files = your files
site-own-about = Give cases with their answers, or a right solution and a generator. You can also drop a folder or a zip here.
site-own-cases = Cases
site-own-about-cases = Pairs such as 1.in and 1.out, or a zip of them.
site-own-reference = Right solution
site-own-about-reference = In Python or JavaScript. It answers new inputs.
site-own-generator = Generator
site-own-about-generator = Prints one random input. Its argument is a seed.
site-own-validator = Validator (optional)
site-own-about-validator = Exits with 0 on a legal input. With it, a failing input is shrunk, and new inputs are made as far as it allows. So it must check the bounds too.
site-own-checker = Checker
site-own-class = Students' programs
site-own-choose-files = Choose files
site-own-choose-folder = Choose a folder
site-own-choose = Choose a file
site-own-remove = Remove
site-own-remove-older = Remove the earlier cases
site-own-undo = Undo the last change here
site-own-count = { $count ->
    [one] 1 case
   *[other] { $count } cases
    }
site-own-and-more = { $names } and { $count } more
site-own-tolerant = Allow an absolute or relative error of 0.000001 in real numbers
site-own-was-tolerant = An absolute or relative error of 0.000001 was allowed, so 3.0 counts as 3. Untick the box above if the problem allows none.
site-own-example = Try an example
site-own-about-example = The example: given N and then N numbers, print the length of the longest run in which each number is greater than the one before. Its files go as soon as you give one of your own.
site-own-ready = Press “Find a counterexample” once your code is in the editor.
site-own-replaced = These earlier files were taken out: { $names }.
site-own-stayed = These earlier files are still in use: { $names }. Remove them if they are for another problem.
site-own-lone-inputs = Inputs without an answer so far: { $names }.
site-own-lone-answers = Answers without an input so far: { $names }.
site-own-left-out = Left out, for want of an input or an answer with a matching name: { $names }.
site-own-answered-by = The right answer here is what { $names } printed.
site-own-invite = Give the problem above, and paste your Python or JavaScript. You get the smallest failing input that was found, and the line to look at.
site-own-nothing = No case was found there. Name each input and its answer alike, such as 1.in and 1.out, or input1.txt and output1.txt. To give a program, use the button under its role.
site-own-unusable = Not used: { $names }. A browser runs only .py and .js files of plain text, and the installed tool runs the rest.
site-own-scratch = Not taken as cases, since they seem to be students' own files: { $names }. If they are the problem's, choose them by themselves.
site-own-no-programs = No .py or .js file was found.
site-own-not-listed = Not listed, since they are no .py or .js files: { $names }.
site-own-unnamed = Students' programs, and others without a role. Choose one, and judge it or give it a role.
site-own-judge = Judge it
site-own-as-reference = Use as reference
site-own-as-generator = Use as generator
site-own-as-validator = Use as validator
site-own-remove-unnamed = Empty this list
site-own-no-program = { $names } is not a program. Choose a .py or .js file here. Inputs and answers go under Cases.
site-own-moved = { $names } has moved here from its other role.
site-own-other-role = The name { $names } belongs to another role. Give it there, or rename it if it does belong here.
site-own-too-large = This page takes up to { $megabytes } MB in { $files } files. The installed tool takes more.
site-own-bad-zip = { $name } is damaged, or has a password. Unpack it, and choose the folder.
site-own-not-text = { $name } is not a plain text file. Save it as text in UTF-8, and choose it again.
site-own-unreadable = Those files could not be read. Choose them again.
site-own-not-kept = These files could not be stored, so you will have to choose them again after a reload.
site-own-no-cases = There is nothing to run it on yet. Give cases with their answers, or a right solution and a generator.
site-own-no-answer = The input { $name } has no answer. Add one under the same name with “out” for “in”, or give a right solution.
site-own-no-reference = The generator is not used until you give a right solution, to answer its inputs.
site-own-folder = FOLDER

## Advice under the verdict

site-fits-other = Its output has the wrong form on every sample of problem { $chosen }, and the right form on those of { $other }.
site-ask-problem = Is the right problem chosen? This looks like a solution to “{ $title }” ({ $number }).
site-judge-as-problem = Judge it as { $number }
site-keep-problem = No, it is for { $number }
site-ask-language = This looks like { $guessed }, but it was run as { $chosen }.
site-judge-as-language = Judge it as { $guessed }
site-ask-elsewhere = This looks like a language that a browser cannot run, but it was run as { $chosen }.
site-show-elsewhere = Show how to judge it
site-fenced = Only the code inside the Markdown fence (```) was judged. Leave the fence out when you submit.
site-as-shown = The code was judged as the editor shows it. To run or upload the file itself, make sure that it is saved as UTF-8.

## Syntax errors

site-syntax-colon = A colon is missing. A line that starts with if, elif, else, for, while or def must end in one.
site-syntax-needs-indent = The line after a colon must be indented further than the line with the colon.
site-syntax-tabs = Tabs and spaces are mixed in the indentation. Use only one of the two.
site-syntax-indent = The indentation does not fit. Line it up with the other lines of its block.
site-syntax-unclosed = A bracket is opened here and never closed. Add the closing one.
site-syntax-ends-early = The code ends while a bracket is still open. Close it, and check that all of the code was pasted.
site-syntax-bracket = The brackets do not pair up, or something is missing before a closing one. Check this line and those above it.
site-syntax-quote = A string or a comment is opened and never closed. Add its closing mark.
site-syntax-character = There is a character that code cannot hold, such as a curly quote or an invisible space from a web page. Type the line again.
site-syntax-quote-or-character = A quote is not closed, or there is a character that code cannot hold, such as a curly quote. Type the line again.
site-syntax-equals = One = stores a value, and cannot stand here. To compare, write ==.
site-syntax-print = In Python 3, print needs brackets, as in print(answer).
site-syntax-declared = This name is declared twice. Remove the second let or const, or choose another name.
site-syntax-other = The code cannot be understood here. Look for a typo, or a missing bracket, comma or colon, on this line and the one above it.

## Other languages

site-elsewhere = A browser runs only Python and JavaScript
site-about-cases = Take the cases with you. Each .in file is an input, and the .out file beside it holds the right answer.
site-cases = Download the cases (zip)
site-how-to-install = How to install gridwalk
site-about-tool = The installed tool judges C, C++, Java, Rust, Kotlin, C#, Go and Swift, and measures time and memory too.
site-rust = Install Rust.
site-source = Get gridwalk's source.
site-install = Unpack it, and run this in its folder:
site-run = Run this in your solution's folder, with your own file's name:

## Playing

site-input = Input
site-sample = Sample
site-share = Copy a link
site-shared = The link is copied. It holds this input, and no code.
site-share-by-hand = The link is in the address bar. Copy it from there.
site-in-play = Edit or share
site-link-damaged = This link is damaged or was cut short, so its input could not be opened. Ask for the whole link again.
site-link-newer = This link was made by a newer gridwalk. Close its tabs, and open the link again while online.
site-legal = This input is legal in the contest.
site-untidy = The values are legal. Only the layout differs from the contest's.
site-illegal = The contest would never give this input.
site-unreadable = This input cannot be read yet.
site-input-too-long = this page takes inputs of up to { $megabytes } MB; the installed tool takes larger ones
site-on-line = Line { $line }: { $text }
site-watch = Watch the replay
site-build = Build it by hand
site-about-steering = Steer with the arrow keys or the buttons. Each press is one second, and later turns stay as they are. The first move is to the right, and the snake cannot reverse.
site-about-apples = Click a cell to place or remove an apple. By keyboard, Tab into the board, move with the arrow keys and press Enter. An input needs a turn, so until you make one it holds one that comes too late to matter.
site-steering = Steering
site-apples = Apples
site-apple-at = Apple at { $cell }
site-size = Size
site-back = Undo a step
site-clear = Empty board
site-cannot-build = Only a legal input of size { $size } or less can be changed here, so yours is left as it is. To build a new one, press “Empty board”.
site-cannot-steer = The snake cannot go that way now. It starts to the right, never turns back, and stops when it dies.
site-apples-outside = Apples outside this board: { $count }. Make it larger, and they come back.

## The catalogue

site-mistake = Mistake
site-symptom = A symptom is seen in how a program runs or prints, so it has no game to replay.

## Copying, on the site and on every page

page-copy-by-hand = Select it to copy

## Labels in an input, on the site and in solve and check

note-label = skipped the label at the start of line { $line }
note-comment = ignored the comments, of which the first is on line { $line }
note-second-input = a second input starts on line { $line }, and only the first was read; give them one at a time
untidy-comment = a comment
untidy-second-input = a second input starts here; give them one at a time
