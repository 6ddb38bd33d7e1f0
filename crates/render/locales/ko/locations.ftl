## The section

locations-heading = 틀린 곳
locations-heading-guesses = 살펴볼 만한 줄
locations-heading-of = 틀린 곳({ $finding }번 반례 기준)
locations-warning = 경고
locations-accepted = 여기서는 통과했지만 정의되지 않은 동작이 있어서, 다른 컴파일러나 컴퓨터에서는 결과가 달라질 수 있습니다.
locations-none = 어느 줄이 틀렸는지는 찾지 못했습니다.
locations-guesses = 틀린 줄을 확인하지는 못했습니다. 여기 나온 줄은 후보일 뿐이고, 맞는 줄일 수도 있습니다.
locations-some-guesses = ‘추정’이라고 적힌 줄은 맞는 줄일 수도 있습니다.
locations-followed = 값을 확인한 변수: { $variables }.
locations-not-followed = 코드에서 게임의 상태에 해당하는 변수를 찾지 못했습니다.
locations-clutter = 디버그 출력이나 파일 입력도 지워야 합니다({ $lines }번 줄).
locations-elsewhere = 다른 입력에서 드러나는 문제도 있습니다.
place-likely = { $place } (가능성 높음)
place-possible = { $place } (추정)
place-of-crash = { $place } (여기서 멈춤)
place-of-symptom = { $place } (여기서 드러남)
mark-by-chance = 더 시험해 볼 케이스가 없어서 우연일 수도 있습니다
mark-fails-later = 그래도 다른 케이스에서는 아직 틀립니다
mark-possible = 이 줄은 추정입니다
mark-symptom = 여기서 드러나지만, 원인은 다른 줄에 있을 수 있습니다
next-watch-line = 이 반례를 직접 넣고 { $line }번 줄에서 값을 찍어 보세요. --verbose를 붙이면 더 자세히 나옵니다.
next-by-hand = 이 반례를 손으로 풀어 보면서 코드의 동작과 한 단계씩 비교해 보세요.
label-own = 내 코드
page-program = 내 소스
page-faulty-line = 이 줄을 보세요
page-stored-at = { $line }번 줄 변수의 현재 값
page-about-run = 채점 과정 자세히 보기
page-guesses = 후보 줄 보기
page-other-replay = 이 입력의 재생 더 보기
progress-locating = 잘못된 줄 찾는 중
progress-repairing = 고칠 방법 찾는 중
gcc-input = 입력: { $input }
fix-on-request = 먼저 직접 고쳐 보세요. --show-fix를 붙이면 고친 내용을 보여 줍니다.
fix-needs-time = 고칠 방법을 찾다가 시간이 다 되었습니다. --show-fix를 붙이면 더 오래 찾습니다.
fix-out-of-time = 고칠 방법을 다 찾아보기 전에 시간이 다 되었습니다. --deadline으로 시간을 늘릴 수 있습니다.
locations-by-chance = 더 시험해 볼 케이스가 없었습니다. 케이스가 적으면 맞는 줄을 바꿔도 우연히 통과할 수 있습니다.
locations-check-generator = 생성기가 시드마다 다른 입력을 출력하는지 확인하세요.
locations-fail-later = 그렇게 고쳐도 다른 케이스에서 아직 틀립니다. 틀린 곳이 더 있을 수 있으니, 고친 뒤 다시 채점해 보세요.
fix-only-these = 시험해 볼 다른 케이스가 없어서, 이 수정은 주어진 케이스만 통과한다고 확인되었습니다. 그 케이스에만 맞는 수정일 수 있으니 그대로 제출하지 마세요.
fix-verified-on = 고친 코드는 다른 케이스도 더해 모두 { $cases }개로 확인했습니다.
fix-found = 다음과 같이 고치면 시험해 본 케이스 { $cases }개를 통과합니다.
fix-fails-later = 이렇게 고치면 앞의 케이스 { $cases }개는 통과하지만, 그 뒤의 케이스에서 아직 틀립니다. 고친 뒤 다시 채점해 보세요.
fix-not-found = 세 군데 이내의 작은 수정으로는 고치지 못했습니다.
fix-fails-check = 그 줄만 고쳐서는 부족합니다. 고친 뒤에도 { $line }번 줄에서 메모리나 오버플로 검사에 걸리니, 그 줄도 함께 고치세요.
fix-not-sought = 고칠 방법을 찾지 않았습니다. 32 KB 이하이고 실행할 때마다 똑같이 틀리는 소스에서만 찾습니다.
fix-unfold = 고친 내용 보기

## What a followed variable holds

variable-x = 머리 x
variable-y = 머리 y
variable-x-apple-snake = 머리의 열
variable-y-apple-snake = 머리의 행
variable-x-turtle = x 좌표
variable-y-turtle = y 좌표
variable-heading = 방향
variable-length = 몸길이
variable-clock = 시간
variable-west = 서쪽 끝
variable-east = 동쪽 끝
variable-south = 남쪽 끝
variable-north = 북쪽 끝

## What following them shows

fact-variable-departs = { $second }초가 지난 뒤 { $variable } 값이 틀립니다. { $subject } { $value }인데, 맞는 값은 { $expected }입니다.
fact-variable-departs-turtle = { $test ->
        [1] { $variable }
       *[other] { $test }번째 테스트 케이스에서 { $variable }
    } 값이 틀립니다(실행한 명령: { $second }개). `{ $name }`의 값은 { $value }인데, 맞는 값은 { $expected }입니다.
fact-value-of = `{ $name }`의 값은
fact-size-of = `{ $name }`의 원소 개수는
fact-head-departs = { $second }초에 내 코드의 머리는 { $own } 칸으로 가지만, 실제 머리는 { $real } 칸으로 갑니다.
fact-head-departs-turtle = { $second }번째 명령에서 내 코드의 거북이는 { $own } 위치로 가지만, 실제 거북이는 { $real } 위치로 갑니다.
fact-not-reset = { $test }번째 테스트 케이스를 시작할 때 거북이가 출발점으로 돌아가지 않습니다.
fact-moves-again = 명령이 모두 끝난 뒤에 내 코드의 거북이가 한 번 더 움직여 { $own } 위치로 갑니다.
fact-ends-early = 내 코드는 { $second }초에 게임을 끝내지만, 뱀은 아직 살아 있습니다.
fact-outlives-wall = 뱀은 { $second }초에 보드 밖 { $cell } 칸으로 나가 죽지만, 내 코드는 게임을 계속합니다.
fact-outlives-bite = 뱀은 { $second }초에 { $cell } 칸에서 자기 몸에 부딪혀 죽지만, 내 코드는 게임을 계속합니다.
fact-ends-in-time = 머리는 끝까지 맞게 움직이고, 게임도 제때인 { $second }초에 끝납니다. 답을 세고 출력하는 부분을 살펴보세요.
fact-right-until = 확인한 변수는 { $second }초까지 모두 맞습니다.
fact-right-until-turtle = 확인한 변수는 { $second }번째 명령까지 모두 맞습니다.
fact-right-throughout = 거북이는 끝까지 맞게 움직입니다. 직사각형과 넓이를 구하는 부분을 살펴보세요.
fact-prints-too-few = 거북이는 끝까지 맞게 움직이는데, 답 { $expected }개 중 { $printed }개만 출력되었습니다.

## Notes on a line, from the variables

fact-was-true = 참이었습니다
fact-was-false = 거짓이었습니다
fact-with-values = { $outcome }({ $values })
fact-ends-game = 이 조건이 { $test }. 그래서 게임이 끝났습니다
fact-reads-stale-mark = 이 조건이 { $test }. 하지만 꼬리는 { $second }초에 그 칸을 떠났습니다
fact-erases-marks = 뱀이 지나간 칸을 비우는 줄인데, 그 칸은 비우지 못했습니다
fact-marks-for-ever = 이 줄이 그 칸에 표시를 남겼는데, 표시를 지우는 곳이 없습니다
fact-misses-death = 이 조건이 뱀의 충돌을 잡아야 하는데, { $test }
fact-reads-unmarked = 이 조건이 { $test }. 그 칸이 몸으로 표시되어 있지 않습니다
fact-last-stores = `{ $name }`에 마지막으로 값({ $value })을 넣은 줄입니다
fact-writes = 이 줄에서 `{ $name }`의 값이 바뀌었습니다(새 값: { $value })
fact-skips-write = 이 조건이 { $test }. 그래서 값을 바꾸는 줄을 건너뛰었습니다
fact-chooses-length = 꼬리를 줄일지 정하는 이 조건이 { $test }
fact-jumps-over-write = 이 줄이 실행되어 값을 갱신하는 부분을 건너뛰었습니다
fact-moves-head = 이 줄에서 { $cell } 쪽으로 움직였습니다
fact-starts-once = 출발 위치를 정하는 줄인데, 한 번만 실행됩니다

## Suspect code

fact-compares-for-assigning = 이 줄은 값을 비교만 합니다. 대입(=)하려던 것이 아닌지 확인하세요
fact-assigns-for-comparing = 이 조건은 값을 대입합니다. 비교(==)하려던 것이 아닌지 확인하세요
fact-compares-with-itself = 같은 값끼리 비교하고 있습니다
fact-compares-identity = 두 값이 같았는데도 다르다고 나왔습니다. 객체끼리의 ==와 !=는 값이 아니라 같은 객체인지를 봅니다
fact-seeks-new-array = 방금 만든 배열을 찾고 있습니다. 배열은 내용이 같아도 자기 자신하고만 같다고 나옵니다
fact-seeks-new-object = 방금 만든 객체를 찾고 있습니다. 클래스에 equals가 없어서 필드가 같아도 다른 객체로 봅니다
fact-drops-result = 함수가 값을 반환하지만 그 값을 출력하는 곳이 없습니다
fact-falls-through = break가 없어서, 이 줄 다음에 아래 case까지 실행되었습니다
fact-has-empty-body = 끝에 붙은 세미콜론이 빈 본문이 되어서, 아래 코드는 이 조건과 상관없이 실행됩니다
fact-chains-comparisons = 이 언어에서는 비교를 이어 쓰면, 앞 비교의 결과(참 또는 거짓)를 다음 값과 비교합니다
fact-lacks-address = scanf에는 변수의 주소를 넘겨야 하는데 값을 넘겼습니다
fact-shares-rows = 모든 행이 같은 리스트 하나를 가리켜서, 한 행에 값을 넣으면 모든 행이 함께 바뀝니다
fact-keeps-line-end = 여기서 읽은 문자열 끝에 줄바꿈 문자가 남아 있습니다
fact-stays-text = 읽은 값이 여기서는 아직 수가 아니라 문자열입니다
fact-joins-numbers = 두 수를 구분자 없이 이어 붙여서, 1과 12를 붙인 것과 11과 2를 붙인 것이 같아집니다
fact-takes-one-digit = 줄에서 한 글자만 읽어서, 두 자리 이상의 수가 잘립니다
fact-replaces-zero = ||는 값이 없을 때뿐 아니라 0일 때도 오른쪽 값으로 바꿉니다
fact-shares-counter = let이 없어서, 이 반복 변수는 모든 호출이 함께 쓰는 전역 변수가 됩니다
fact-leaves-callback = forEach 안의 return은 그 한 바퀴만 끝내고, 바깥 함수를 끝내지 않습니다
fact-rounds-to-even = round는 .5를 짝수 쪽으로 보냅니다. round(2.5)는 2입니다
fact-keeps-sign = 이 언어에서는 음수의 나머지가 음수입니다. `-1 % 4`는 3이 아니라 -1입니다
fact-shares-default = 매개변수의 기본값은 한 번만 만들어져서, 앞의 호출에서 넣은 값이 다음 호출에 남아 있습니다
fact-subtracts-words = 문자열({ $left }, { $right })끼리 빼서 결과가 NaN입니다
fact-adds-text = 더하려는 값({ $text })이 수가 아니라 문자열이어서, 더해지지 않고 이어 붙었습니다
fact-compares-text = 비교한 값({ $left }, { $right })이 수가 아니라 문자열이어서, 크기순이 아니라 사전순으로 비교되었습니다
fact-negative-subscript = 이 인덱스의 값이 음수({ $value })였습니다. 정답이 나온 실행 { $passes }번에서는 음수인 적이 없습니다
fact-cuts-to-32-bits = 비트 연산자는 값을 32비트 정수로 자릅니다
fact-shares-attribute = 클래스 변수라서, 이 클래스의 모든 객체가 같은 값을 함께 씁니다
fact-overwrites-too-soon = 다음 줄에서 써야 할 값을 이 줄에서 먼저 덮어씁니다
fact-lacks-global = global 없이 함수 안에서 대입하면, 바깥 변수가 아니라 그 함수만의 변수가 됩니다
fact-shares-list = 복사본이 만들어지지 않아서, 나중에 한쪽을 바꾸면 다른 쪽도 함께 바뀝니다
fact-sorts-as-text = sort는 수를 반환하는 비교 함수가 있어야 크기순으로 정렬합니다. 없으면 문자열로 비교해서 10이 9보다, -1이 -2보다 앞에 옵니다
fact-tests-bare-value = 마지막 값은 비교되지 않고, 그 값만으로 참과 거짓이 정해집니다
fact-drops-copy = 이 호출은 새 값을 반환할 뿐, 원래 값은 바꾸지 않습니다
fact-mismatches-format = 서식 지정자가 변수의 자료형과 맞지 않습니다
fact-returns-nothing = 이 함수가 값을 반환하지 않고 끝났는데, 부른 쪽에서는 그 값을 씁니다

## Crashes and failed checks

fact-crashes = { $reason }
fact-crashes-saying = { $reason } ({ $message })
fact-uninitialised = `{ $name }`에 값을 넣기 전에 여기서 사용합니다
fact-still-stops = 다른 곳을 고치고 나면 메모리·오버플로 검사가 이 줄에서 걸립니다
reason-recursion = 여기서 호출이 너무 깊어집니다. 재귀가 끝나지 않거나, 이 입력에 필요한 깊이가 언어의 재귀 깊이 제한을 넘습니다. Python이라면 `sys.setrecursionlimit`으로 제한을 늘릴 수 있습니다
reason-missing-file = 채점 서버에 없는 파일을 엽니다
reason-denied = 프로그램 폴더 밖의 파일이나 프로세스, 네트워크를 쓰려고 합니다. 채점 중에는 허용되지 않습니다
reason-end-of-input = 입력이 끝났는데 더 읽으려고 합니다
reason-empty = 비어 있는 자료 구조에서 값을 꺼냅니다
reason-index = 인덱스가 배열의 범위를 벗어납니다
reason-key = 들어 있지 않은 값을 찾습니다
reason-overflow = 수가 자료형의 범위를 넘습니다
reason-bad-free = 할당하지 않았거나 이미 해제한 메모리를 해제하거나 사용합니다
reason-no-return = 이 함수가 값을 반환하지 않고 끝납니다
reason-zero = 0으로 나눕니다
reason-nothing = 없는 값(null, None, undefined)을 사용합니다
reason-name = 아직 값이 없는 이름을 사용합니다
reason-parse = 읽은 내용이 이 줄이 기대하는 형식과 다릅니다
reason-type = 값을 그 자료형에 맞지 않는 방법으로 사용합니다
reason-address = 잘못된 메모리에 접근합니다. 인덱스나 포인터를 확인하세요
reason-other = 프로그램이 여기서 멈춥니다

## Edits

action-changing = 이 줄을 고치면
action-giving-else = 이 if에 else를 붙이면
action-adding-after = 이 줄 뒤에 코드를 추가하면
action-adding-before = 이 줄 앞에 코드를 추가하면
action-moving = 이 문장의 위치를 옮기면
action-moving-out = 이 줄부터 블록 끝까지 들여쓰기를 한 단계 줄이면
action-moving-after = 그 문장을 이 줄 바로 뒤로 옮기면
action-moving-before = 그 문장을 이 줄 바로 앞으로 옮기면
fact-mends = { $action } 시험해 본 케이스 { $cases }개를 통과합니다
fact-mends-twice = 이 줄이나 바로 옆의 다른 수정과 함께 { $action } 시험해 본 케이스 { $cases }개를 통과합니다
fact-mends-with = { $lines }번 줄도 고치고 { $action } 시험해 본 케이스 { $cases }개를 통과합니다
fact-mends-one = { $action } 반례 하나는 고쳐지지만, 다른 케이스는 여전히 틀립니다
fact-mends-too = 다른 방법입니다. { $line }번 줄 대신 { $action } 시험해 본 케이스를 똑같이 통과합니다
fact-reads-a-file = 표준 입력 대신 파일을 엽니다
fact-extra-output = 답이 아닌 내용을 출력합니다(이런 문장은 모두 { $count }개)
fact-mends-some = 이 줄을 조금 고치면 시험해 본 오답 케이스 { $failing }개 중 { $fixed }개가 맞고, 새로 틀린 케이스는 없었습니다
fact-mends-and-breaks = 이 줄을 조금 고치면 시험해 본 오답 케이스 { $failing }개 중 { $fixed }개가 맞지만, 맞던 케이스 일부가 틀립니다
fact-switches = 이 조건은 { $time }번째 검사 때 { $outcome }. 그 한 번만 반대였다면 정답이 나옵니다
fact-replaces = 이 식의 { $time }번째 계산 결과는 { $value }입니다. 그 값만 바꿔 { $forced } 값을 넣으면 정답이 나옵니다
fact-value-from = `{ $name }` 변수는 { $line }번 줄에서 왔습니다
fact-number-from = `{ $name }`의 값({ $value })은 { $line }번 줄에서 왔습니다
fact-prints-output = 출력하는 줄입니다
fact-slow-step = 리스트 전체를 훑을 때처럼 한 번 실행할 때마다 오래 걸리는데, 긴 반복 안에 있습니다
fact-slow-transfer = 조금씩 읽거나 출력하는데, 긴 반복 안에서는 느립니다
fact-long-inner-loop = 한 번에 여러 바퀴를 도는 반복문인데, 몇 번이고 다시 실행됩니다
fact-never-leaves = 실행이 중단될 때까지 이 반복문을 벗어나지 못했습니다
fact-keeps-recursing = 실행이 중단될 때까지 이 함수가 계속 호출되었습니다
fact-stopped-at = 실행이 중단될 때까지 이 줄을 넘어가지 못했습니다
fact-feeds-outcome = 이 반례의 결과에 영향을 주는 줄입니다
