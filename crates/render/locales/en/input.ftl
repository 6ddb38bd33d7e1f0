## Files and streams

error = error
note = note
interrupted = interrupted
cannot-read = cannot read { $name }: { $cause }
cannot-write = cannot write { $name }: { $cause }
cannot-print = cannot write the output: { $cause }
cause-not-found = no such file or folder
cause-permission = permission denied
cause-folder = it is a folder
cause-not-folder = it is not a folder
cause-disk-full = no space left on the disk
cause-not-file = it is not a regular file
cause-file-size = the limit on the size of a file is too low
cause-processes = the system allows no more processes or threads
type-input =
    Type or paste the input. { $format }
    { $end }
end-of-input = To end it, press Ctrl-D on an empty line.
end-of-input-windows = To end it, press Ctrl-Z on an empty line, then Enter.

## The parts of an input

field-program-count = the number of programs
field-command = the letters F, B, L or R
field-reach = the board's reach L
field-board-size = the board's size N
field-apple-count = the number of apples
field-apple-row = an apple's row
field-apple-column = an apple's column
field-turn-count = the number of turns
field-turn-gap = a turn's time t
field-turn-second = a turn's second X
field-growing-side = a side (L or R)
field-apple-side = a side (L or D)
field-line-end = a line break (each program has a line of its own)

## Input errors and notes

input-empty = the input is empty, or lacks the number that it must start with
input-unexpected = expected { $expected }, found '{ $found }'
input-ends-early = expected { $expected }, but the input ends
input-too-small = { $field } must be at least { $least }
input-too-large = { $field } is past the limit of { $most }
input-digit-separator = write numbers without separators: 100000, not 100,000
input-count-mismatch = { $field } is given as { $declared }, but the input holds { $found }
input-time-not-increasing = times count from the start of the game and must increase, so { $second } cannot follow { $previous }
input-apple-off-board = the apple at ({ $row }, { $column }) is off the board, whose rows and columns are 1 to { $size }
input-other-problem = this is an input of another problem, { $other } ({ $number })
note-text-before = skipped the text before line { $line }
note-text-after = ignored the text after the input, from line { $line }
note-repeated-apple = an apple that is listed twice, such as ({ $row }, { $column }), counts once
note-apple-at-start = the apple at (1, 1) is under the snake and does not count

## check

check-legal = { $name } is a legal input of { $problem }.
check-illegal =
    { $count ->
        [1] { $name } is not a legal input of { $problem }: 1 violation.
       *[other] { $name } is not a legal input of { $problem }: { $count } violations.
    }
check-values-legal = The values themselves are legal: only the layout differs, and solve and judge forgive that.
check-value = value: { $violation }
check-layout = layout: { $cause }
check-layout-again =
    { $count ->
        [1] layout: { $cause } (and on 1 later line)
       *[other] layout: { $cause } (and on { $count } later lines)
    }
check-missing = expected { $expected }
check-line-too-long = this line is far longer than any legal one, so checking stops here
check-too-small = { $field } is { $value }, but must be a count of at least { $least }
check-out-of-range = { $field } is { $value }, outside the contest range of { $least } to { $most }
check-program-length = the program has { $letters } letters, and the contest allows { $most }
check-apple-at-start = no apple may lie at (1, 1)
check-repeated-apple = this apple is already listed
untidy-byte-order-mark = the file starts with a byte-order mark
untidy-utf16 = the file is in UTF-16, as PowerShell saves it; a judge gives plain ASCII
untidy-lone-return = a line ends in CR alone
untidy-text-before = text before the input
untidy-text-after = text after the input
untidy-blank-line = a blank line
untidy-line-breaks = each count and each record needs one line of its own
untidy-odd-character = a character that is not plain ASCII, { $character }
untidy-comma = a comma in place of a space
untidy-spacing = a space too many or too few
untidy-lower-case = a small letter in place of a capital
untidy-leading-zero = a number starts with 0
untidy-right-letter = a right turn is written { $character } in this problem
untidy-no-line-end = the last line has no line end
