## A whole class

no-sources = there is no source in a known language in { $name }
not-sources = files that go with the sources were left out ({ $total }): { $names }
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
class-shared = Grouped by cause
class-back = Back to the table

## Causes and remarks

class-unexplained = Unexplained
class-does-not-compile = It does not compile.
class-crashes = It crashes with { $name }.
class-other-problem = It is a program for { $problem }.
class-has-habits = Change before submitting: line { $lines }.
class-without-habits = Without those habits:
class-identical = Identical to { $names }.
class-best-of = Each of { $total } files was judged alone, and the best is { $name }.
class-unknown-type = The file is in no known language.
class-other-archive = Only a zip can be opened. Pack it again as one.
class-empty = It is empty.
class-no-source = It holds no source, only { $names }.
class-unreadable = It cannot be read: { $cause }
class-no-problem = Nothing shows that it is for one of the three problems.
class-not-reached = Judging was stopped before it.
class-habit-precompiled-header = It includes Visual Studio's precompiled header.
class-habit-windows-header = It includes a header that only Windows has.
class-habit-void-main = It has `void main`.
class-habit-secure-function = It calls `scanf_s` or its kin.
class-habit-windows-main = It has `_tmain`.
class-habit-prompt = It passes a prompt to `input`.
class-habit-last-input = It waits for Enter at the end.
class-habit-pause = It pauses for a key.
class-habit-input-file = It reads a file.
class-habit-output-file = It writes its answer to a file.
class-habit-taken-name = A global has a name from the standard library.
class-habit-missing-header = A header is missing.
class-habit-long = It relies on the size of `long`.
class-habit-outside-file = It uses a file outside its own folder.
class-habit-network = It opens a socket.

## Zips

zip-damaged = The zip is damaged, or is compressed in an unusual way.
zip-locked = The zip has a password.
zip-too-many = The zip passes the limit of { $most } entries.
zip-too-large = The zip passes the limit of { $megabytes } MB unpacked.
zip-too-deep = The zip has zips or folders nested too deeply.

## Resuming

resume-kept = the finished rows are kept in { $name }. Run the same command with --resume to go on
resume-nothing = there is no { $name } to resume from, so everyone is judged
resume-other-options = { $name } was made with other options. Give the same ones, or leave out --resume
resume-unreadable = { $name } is damaged, or comes from a later gridwalk. Leave out --resume to start again
