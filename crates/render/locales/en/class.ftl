## A whole class

no-sources = there is no source in a known language in { $name }
class-passed-over = Passed over, { $reason }: { $names }
passed-over-litter = as hidden or made by a tool
passed-over-notice = as nobody's work
passed-over-companion = as going with a source
class-cannot-confine = this machine cannot keep programs from changing your files, so a class is not judged. { $remedy } If you trust every program, add --unconfined.
class-student = Student
class-source = Source
class-file = File
class-language = Language
class-problem = Problem
class-verdict = Verdict
class-passed = Passed
class-total = Cases
class-cause = Cause or remark
class-line = Line
class-input = Smallest input
class-pending = Not reached
class-tally = { $accepted } of { $total } accepted.
class-tally-students = { $accepted } of { $total } accepted.
class-shared = Grouped by cause
class-back = Back to the table

## Causes and remarks

class-unexplained = No shared cause is known.
class-hints-off = No cause was looked for, because --no-hints, --fail-fast or --input was given.
class-does-not-compile = It does not compile.
class-case-prints = On the input `{ $input }` it prints `{ $output }`, and the right answer is `{ $expected }`.
class-case-ends = On the input `{ $input }` it fails ({ $ending }).
class-on-line = Line { $line }: { $text }
class-compiler-says = The compiler says: { $text }
class-not-run = Cases not run with the full time limit, after it had run out of time on others: { $count }. They do not count as passed.
class-several-files = It needs several files, and the contest's judge takes one.
class-late = Handed in late.
class-left-out = { $name } was left out. { $reason }
class-link = It is a link, and was not followed.
class-only-project = { $name } is only a project file, and holds no code. The source must be handed in too.
class-crashes = It crashes with { $name }.
class-other-problem = It is a program for { $problem }.
class-has-habits = Change before submitting: line { $lines }.
class-without-habits = Without those habits:
class-identical = Identical to { $names }.
class-best-of = Of { $total } sources, the best is { $name }.
class-unknown-type = The file is in no known language. If it holds code, give it its extension, such as .py or .c.
class-other-archive = Only a zip or a .tar.gz can be opened. Pack it again as one.
class-empty = It is empty.
class-no-source = It holds no source, only { $names }.
class-unreadable = It cannot be read: { $cause }
class-no-problem = Nothing shows that it is for a built-in problem, or for one in a collection.
class-not-reached = Judging was stopped before it.
class-habit-precompiled-header = It includes Visual Studio's precompiled header.
class-habit-windows-header = It includes a header that only Windows has.
class-habit-void-main = It has `void main`.
class-habit-secure-function = It calls `scanf_s` or its kin.
class-habit-windows-main = It has `_tmain`.
class-habit-prompt = It passes a prompt to `input`.
class-habit-last-input = It waits for Enter at the end.
class-habit-input-file = It reads a file.
class-habit-output-file = It writes its answer to a file.
class-habit-taken-name = A global has a name from the standard library.
class-habit-missing-header = A header is missing.
class-habit-outside-file = It uses a file outside its own folder.
class-habit-network = It opens a socket.
class-habit-package-lacking = It needs a package that the contest's judge lacks.
class-habit-newer-java = It needs a Java after 11.
class-habit-newer-node = It needs a Node after 16.
class-habit-es-module = It is an ES module.
class-habit-invisible = It holds invisible characters.

## Archives

zip-damaged = The archive is damaged, or is compressed in an unusual way.
zip-locked = The zip has a password.
zip-too-many = The archive passes the limit of { $most } entries.
zip-too-large = The archive passes the limit of { $megabytes } MB unpacked.
zip-too-deep = The archive has archives or folders nested too deeply.

## Resuming

resume-kept = the finished rows are kept in { $name }. Run the same command with --resume to go on
resume-nothing = there is no { $name } to resume from, so everyone is judged
resume-other-options = { $name } was made with other options. Give the same ones, or leave out --resume
resume-unreadable = { $name } is damaged, or comes from a later gridwalk. Leave out --resume to start again
