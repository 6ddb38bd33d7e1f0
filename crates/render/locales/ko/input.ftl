## Files and streams

error = 오류
note = 참고
interrupted = 중단되었습니다
cannot-read = { $name } 파일을 읽을 수 없습니다: { $cause }
cannot-write = { $name }에 쓸 수 없습니다: { $cause }
cannot-print = 결과를 출력할 수 없습니다: { $cause }
cause-not-found = 그런 파일이나 폴더가 없습니다
cause-permission = 권한이 없습니다
cause-folder = 파일이 아니라 폴더입니다
cause-not-folder = 폴더가 아닙니다
cause-disk-full = 디스크에 남은 공간이 없습니다
cause-not-file = 일반 파일이 아닙니다
cause-file-size = 파일 크기 제한이 너무 낮습니다
cause-processes = 시스템 제한 때문에 프로세스나 스레드를 더 만들 수 없습니다
type-input =
    입력을 직접 치거나 붙여 넣으세요. { $format }
    { $end }
end-of-input = 다 입력했으면 빈 줄에서 Ctrl-D를 누르세요.
end-of-input-windows = 다 입력했으면 빈 줄에서 Ctrl-Z를 누르고 Enter를 치세요.

## The parts of an input

field-program-count = 테스트 케이스의 개수
field-command = 명령(F, B, L, R)
field-reach = 보드의 크기 L
field-board-size = 보드의 크기 N
field-apple-count = 사과의 개수
field-apple-row = 사과의 행
field-apple-column = 사과의 열
field-turn-count = 방향 변환 횟수
field-turn-gap = 방향 변환 시간 t
field-turn-second = 방향 변환 시각 X
field-growing-side = 방향(L 또는 R)
field-apple-side = 방향(L 또는 D)
field-line-end = 줄 바꿈(컨트롤 프로그램은 한 줄에 하나씩)

## Input errors and notes

input-empty = 입력이 비어 있거나, 첫째 줄에 와야 할 숫자가 없습니다
input-unexpected = { $expected } 자리에 '{ $found }' 문자가 있습니다
input-ends-early = { $expected } 자리에서 입력이 끝났습니다
input-too-small = { $field }: { $least } 이상이어야 합니다
input-too-large = { $field }: 한도({ $most })를 넘었습니다
input-digit-separator = 숫자는 쉼표 없이 써 주세요(100,000이 아니라 100000)
input-count-mismatch = { $field }: 적힌 값은 { $declared }인데 실제로는 { $found }입니다
input-time-not-increasing = 시각은 게임 시작부터 세므로 점점 커져야 하는데, { $previous }초 다음에 { $second }초가 나옵니다
input-apple-off-board = ({ $row }, { $column })의 사과가 보드 밖에 있습니다. 행과 열은 1부터 { $size }까지입니다
input-other-problem = 다른 문제인 { $other }({ $number })의 입력입니다
note-text-before = { $line }번째 줄 앞의 내용은 건너뛰었습니다
note-text-after = 입력 뒤에 붙은 내용({ $line }번째 줄부터)은 무시했습니다
note-repeated-apple = ({ $row }, { $column })처럼 두 번 적힌 사과는 하나로 칩니다
note-apple-at-start = (1, 1)은 뱀의 시작 칸이라 그곳의 사과는 없는 것으로 칩니다

## check

check-legal = { $name }: { $problem } 문제의 형식과 제한에 맞는 입력입니다.
check-illegal = { $name }: { $problem } 문제의 형식이나 제한에 맞지 않는 곳이 { $count }군데 있습니다.
check-values-legal = 값 자체는 모두 제한에 맞습니다. 형식만 다르며, solve와 judge는 이대로도 읽습니다.
check-value = 값: { $violation }
check-layout = 형식: { $cause }
check-layout-again = 형식: { $cause }(뒤의 { $count }개 줄도 같음)
check-missing = 빠진 것이 있습니다: { $expected }
check-line-too-long = 줄이 너무 길어서 여기서 검사를 멈춥니다
check-too-small = { $field }: { $least } 이상의 정수여야 하는데 { $value }입니다
check-out-of-range = { $field }: { $least } 이상 { $most } 이하여야 하는데 { $value }입니다
check-program-length = 컨트롤 프로그램의 길이는 { $most } 이하여야 하는데 { $letters }입니다
check-apple-at-start = (1, 1)에는 사과가 있을 수 없습니다
check-repeated-apple = 이미 나온 사과입니다
untidy-byte-order-mark = 파일이 BOM(바이트 순서 표시)으로 시작합니다
untidy-utf16 = 파일이 UTF-16(PowerShell의 저장 방식)입니다. 채점기의 입력은 ASCII입니다
untidy-lone-return = 줄 끝에 LF 없이 CR만 있습니다
untidy-text-before = 입력 앞에 다른 내용이 있습니다
untidy-text-after = 입력 뒤에 다른 내용이 있습니다
untidy-blank-line = 빈 줄입니다
untidy-line-breaks = 줄을 나눈 위치가 입력 형식과 다릅니다. 개수와 각 항목을 한 줄에 하나씩 쓰세요
untidy-odd-character = 일반 ASCII 문자가 아닙니다: { $character }
untidy-comma = 공백 대신 쉼표가 있습니다
untidy-spacing = 공백이 더 있거나 빠졌습니다
untidy-lower-case = 대문자 대신 소문자가 있습니다
untidy-leading-zero = 수 앞에 불필요한 0이 있습니다
untidy-right-letter = 이 문제에서 우회전을 뜻하는 글자는 { $character }입니다
untidy-no-line-end = 마지막 줄 끝에 줄 바꿈이 없습니다
