## Help

help-usage = Usage:
help-commands = Commands:
help-arguments = Arguments:
help-options = Options:
help-gridwalk = Find the smallest input that breaks a contest program, and the faulty line. Solve and draw the turtle (8911), the growing snake (10875) and the apple snake (3190)
help-help = Print the help of a command
help-any-help = Print this help
help-any-version = Print the version
help-any-locale = The language of messages; by default GRIDWALK_LOCALE, or else the system's
help-any-problem = turtle (8911), growing-snake (10875) or apple-snake (3190), by name or number
help-any-file = The input; by default, standard input
help-solve = Print the right answer to an input
help-solve-json = Print each answer, and how it came about, as a line of JSON
help-check = Say whether an input is legal in the contest
help-problems = Print the rules, format, ranges and a worked example
help-completions = Print a completion script for a shell
help-completions-shell = bash, elvish, fish, powershell or zsh

## Usage errors

usage-no-command = name a command
usage-see-help = See `{ $command } --help` for more.
usage-unknown-command = there is no command '{ $argument }'
usage-unknown-argument = unexpected argument '{ $argument }'
usage-missing = something is missing: { $argument }
usage-conflict = { $argument } cannot be used with { $other }
usage-repeated = { $argument } is given more than once
usage-not-unicode = an argument is not valid Unicode
usage-needs-value = { $argument } needs a value
usage-bad-value = '{ $value }' is no value for { $argument }
usage-choices = Choose one of: { $values }
usage-similar = Did you mean { $similar }?
unknown-problem = The problems are turtle (8911), growing-snake (10875) and apple-snake (3190).
which-snake =
    There are two snakes:
      growing-snake (10875) starts in the middle of a huge board, and its tail never moves;
      apple-snake (3190) starts in a corner, and grows when it eats an apple.
