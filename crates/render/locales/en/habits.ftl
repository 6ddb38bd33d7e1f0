## Habits that the contest's judge refuses

habits-heading = Change these before you submit
habits-set-aside = With those set aside:
fact-habit-precompiled-header = `{ $name }` exists only in your Visual Studio project. Remove the line, and include the standard headers here.
fact-habit-windows-header = `{ $name }` exists only on Windows, and the judge runs Linux. Remove it and what needs it.
fact-habit-void-main = `void main` is a compile error in C++, and in C it usually ends as a runtime error. Write `int main`.
fact-habit-secure-function = The judge's compiler has no `{ $name }`. Write `{ $standard }` everywhere, and pass no buffer sizes.
fact-habit-windows-main = Only Visual Studio knows `{ $name }`. Write `int main()`.
fact-habit-pause = `{ $code }` is for the Windows console. The judge has none, and nobody presses a key there. Remove it.
fact-habit-input-file = The judge has no file `{ $name }`. Read standard input.
fact-habit-output-file = The judge never looks at `{ $name }`. Print to standard output.
fact-habit-outside-file = `{ $name }` lies outside the program's own folder. It is closed to a judged program, and the contest's judge does not have it.
fact-habit-network = A judged program has no network, here or on the contest's judge.
fact-habit-taken-name = The judge's standard library already uses the name `{ $name }`, so a global cannot have it. Rename it.
fact-habit-missing-header = `{ $name }` needs `#include <{ $header }>` on the judge, even if your compiler does without.
fact-habit-prompt = `input` prints its prompt, and the judge takes that for part of your answer. Write `input()`.
fact-habit-last-input = This waits for Enter, but on the judge the input has ended, which is a runtime error. Remove the line.
fact-habit-package = This was forgiven here, but the `package` line must go before you submit.
fact-habit-class-name = This was forgiven here, but rename the class `{ $name }` to `Main` before you submit.
fact-habit-long = `long` has 32 bits on this machine and 64 on the judge, so it was judged as `long long`. Write that, and both will agree.
