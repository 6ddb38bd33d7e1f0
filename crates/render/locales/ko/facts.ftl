## How a run crashed

fact-exit-status = 종료 코드 { $status }
fact-signal = 시그널 { $signal }번으로 종료됨
fact-illegal-instruction = 잘못된 명령어(SIGILL). 주로 함수에서 return을 빠뜨렸을 때 발생
fact-aborted = 강제 종료(SIGABRT). 주로 assert가 실패하거나 예외를 처리하지 않았을 때 발생
fact-arithmetic-fault = 산술 오류(SIGFPE). 주로 0으로 나눴을 때 발생
fact-segmentation-fault = 세그폴트(SIGSEGV). 주로 배열 범위를 벗어났을 때 발생

## What an answer means on the counterexample

fact-point = ({ $x }, { $y })
fact-cell = ({ $row }, { $column })
fact-stops-early = 내 코드는 { $second }초에 멈추지만, 그때 뱀은 { $cell } 칸에 있고 아직 죽지 않았습니다.
fact-there-vacated = 그 칸은 { $second }초에 꼬리가 이미 빠져나간 칸입니다.
fact-there-edge = 그 칸은 { $edge }에 있으므로 아직 보드 안입니다.
fact-there-apple = 뱀은 그 칸에서 사과를 먹습니다.
fact-there-turn = 뱀은 그 칸에서 방향을 바꿉니다.
fact-there-last-turn = 뱀은 그 칸에서 마지막으로 방향을 바꿉니다.
fact-missed-turn = { $second }초에 방향을 바꾸지 않았다면 딱 그때 벽에 부딪힙니다.
fact-opposite-turn = { $second }초에 반대쪽으로 돌았다면 딱 그때 벽에 부딪힙니다.
fact-passes-wall = 뱀의 머리는 { $second }초에 보드 밖의 { $cell } 칸으로 나가는데, 내 답은 그보다 큽니다.
fact-passes-through-body = 뱀의 머리는 { $second }초에 { $cell }에서 몸에 부딪히는데, 내 답은 그보다 큽니다.
fact-then-off-board = 죽지 않고 계속 간다면 내 답인 { $second }초에는 보드 밖의 { $cell } 칸에 있게 됩니다.
fact-then-in-body = 죽지 않고 계속 간다면 내 답인 { $second }초에는 { $cell }에서 몸에 부딪힙니다.
fact-then-safe = 죽지 않고 계속 가더라도 내 답인 { $second }초에는 아무 데도 부딪히지 않습니다. 엉뚱한 방향으로 갔거나 시간을 잘못 셌을 수 있습니다.
fact-no-such-second = { $second }초는 나올 수 없는 답입니다. 초깃값을 그대로 출력하거나 오버플로가 나는지 확인해 보세요.
fact-side-gives-area = { $program }번째 테스트 케이스의 내 답({ $area })은 예를 들어 { $heading } 끝을 { $axis } = { $real } 대신 { $axis } = { $at } 위치로 잡았을 때 나오는 넓이입니다. 넓이만 보고 한 추정이라, 틀린 곳은 다른 쪽 끝일 수도 있습니다.
fact-no-side-gives-area = { $program }번째 컨트롤 프로그램에서 맞는 직사각형은 { $width } × { $height }입니다. 내 답({ $area })은 한쪽 끝만 잘못 잡아서는 나올 수 없는 값입니다.

## Statements about all runs

fact-never-prints = 아무것도 출력하지 않습니다.
fact-always = 모든 입력에서 { $failure }.
fact-always-prints = 출력이 항상 { $number }입니다.
fact-too-large-by = 틀릴 때는 항상 정답보다 { $number }만큼 크게 나옵니다.
fact-too-small-by = 틀릴 때는 항상 정답보다 { $number }만큼 작게 나옵니다.
fact-stops-whenever = { $event } 순간이 되면 항상 멈춥니다.
fact-stops-only-when = 정답보다 일찍 멈출 때는 항상 { $event } 순간에 멈춥니다.
fact-only-when = { $condition } 경우에만 { $failure }.
fact-never-when = { $condition } 경우를 뺀 나머지 입력에서만 { $failure }.
fact-just-when = { $condition } 경우에는 항상 { $failure }. 그 밖에는 그런 일이 없습니다.
fact-partial-match = 오답 { $wrong }개는 이 실수에서 나오는 답과 똑같지만, 틀린 곳이 더 있습니다. { $rest }
failure-wrong = 틀립니다
failure-too-small = 답이 정답보다 작게 나옵니다
failure-too-large = 답이 정답보다 크게 나옵니다
failure-silent = 아무것도 출력하지 않습니다
failure-crash = 이런 런타임 에러가 납니다
failure-time-out = 시간 초과가 납니다
failure-out-of-memory = 메모리 초과가 납니다
failure-too-much-output = 출력 초과가 납니다
failure-unpredicted = 이것으로 설명되지 않는 답이 나옵니다

## Conditions, each of which ends in a form that can come before 경우 or 순간

fact-both = { $first } 경우 중에서도 { $second }
fact-either = { $first } 경우나 { $second }
fact-over = { $quantity } { $bound }보다 큰
fact-at-least = { $quantity } { $bound } 이상인
quantity-answer = 정답이
quantity-board = 보드의 크기가
quantity-turns = 방향 변환 횟수가
quantity-turns-taken = 실제로 방향을 바꾼 횟수가
quantity-turn-time = 가장 큰 t가
quantity-turn-time-apple-snake = 가장 큰 X가
quantity-leg = 가장 긴 직진 거리가
quantity-last-leg = 마지막 직진 거리가
quantity-apples = 사과의 개수가
quantity-length = 뱀의 길이가
quantity-apple-place = 사과 좌표의 최댓값이
quantity-programs = 테스트 케이스의 개수가
quantity-letters = 컨트롤 프로그램의 최대 길이가
quantity-distance = 출발점에서 멀어진 거리가
quantity-spins = 좌회전과 우회전의 횟수 차이가
fact-turns = 방향을 바꾸는
fact-turns-to = { $side }하는
fact-turns-from = { $heading }을 보고 있다가 { $side }하는
side-left = 좌회전
side-right = 우회전

## Conditions on a snake

fact-heads = { $heading }으로 가는
fact-sets-out = { $heading }으로 가기 시작하는
fact-reaches-any-edge = 머리가 보드의 가장자리에 닿는
fact-reaches-edge = 머리가 { $edge }에 들어가는
edge-north = 맨 윗줄
edge-east = 맨 오른쪽 줄
edge-south = 맨 아랫줄
edge-west = 맨 왼쪽 줄
edge-north-apple-snake = 첫 행
edge-east-apple-snake = 마지막 열
edge-south-apple-snake = 마지막 행
edge-west-apple-snake = 첫 열
fact-eats = 사과를 먹는
fact-eats-and-turns = 사과를 먹자마자 방향을 바꾸는
fact-takes-last-turn = 뱀이 마지막 방향 변환까지 살아 있는
fact-enters-vacated = 꼬리가 빠져나간 칸에 머리가 들어가는
fact-returns-to-start = 머리가 시작 칸으로 돌아오는
fact-returns-to-apple = 사과를 먹었던 칸에 다시 들어가는
fact-follows-tail = 꼬리가 방금 빠져나간 칸에 머리가 들어가는
fact-crosses-line-of-leg = 머리가 이전 선분의 연장선을 가로지르는
fact-passes-body = 머리가 몸 바로 옆을 지나는
fact-passes-body-heading = { $heading }으로 가면서 몸 바로 옆을 지나는
fact-body-ahead = 진행 방향 앞쪽에 몸이 있지만 거기까지 가지는 않는
fact-body-ahead-heading = { $heading }으로 갈 때 앞쪽에 몸이 있지만 거기까지 가지는 않는
fact-body-behind = 진행 방향 뒤쪽의 같은 직선 위에 이전 선분이 있는
fact-body-behind-heading = { $heading }으로 갈 때 뒤쪽의 같은 직선 위에 이전 선분이 있는
fact-no-turns = 방향 변환이 없는
fact-first-turn = 첫 방향 변환이 { $side }인
fact-lists-turn = { $heading }을 보다가 { $side }하는 방향 변환이 입력에 있는
fact-dies-heading = { $heading }으로 가다가 죽는
fact-dies-after-turning = 방향을 바꾼 직후에 죽는
fact-dies-when = { $phase } 죽는
phase-after-list = 방향 변환을 모두 마친 뒤에
phase-during-list = 방향 변환이 아직 남았는데
phase-on-turn = 방향을 바꾸기로 한 바로 그 시각에
fact-hits-any-wall = 벽에 부딪히는
fact-hits-wall = { $heading } 벽에 부딪히는
fact-hits-body = 자기 몸에 부딪히는
fact-hits-leg = 전에 { $heading }으로 지나간 자리에서 몸에 부딪히는
fact-hits-apple-cell = 사과를 먹었던 칸에서 몸에 부딪히는
fact-collides = { $collision } 부딪히는
collision-crossing = 몸의 옆면에
collision-corner = 몸이 꺾인 곳에 뒤쪽에서
collision-head-on = 몸과 정면으로
collision-start-cell = 시작 칸으로 돌아와 몸에
collision-tail = 꼬리에
collision-several-ahead = 앞을 여러 겹으로 가로막은 몸에

## Conditions on the turtle

fact-uses = { $letter } 명령이 있는
fact-starts-with = 첫 명령이 { $letter }인
fact-ends-with = 마지막 명령이 { $letter }인
letter-f = F
letter-b = B
letter-l = L
letter-r = R
fact-goes = { $heading }으로 움직이는
fact-steps-facing = { $heading }을 보고 있을 때 { $letter } 명령이 나오는
fact-passes-start = 출발점보다 { $heading }으로 가는
fact-goes-further = { $than }보다 { $heading }으로 더 멀리 가는
than-north = { heading-north }
than-east = { heading-east }
than-south = { heading-south }
than-west = { heading-west }
fact-straight-path = 경로가 일직선인
fact-several-programs = 한 입력에 테스트 케이스가 여러 개인
fact-earlier-ends-away = 앞 테스트 케이스가 출발점이 아닌 곳에서 끝나는
fact-earlier-ends-turned = 앞 테스트 케이스가 위쪽이 아닌 방향을 본 채로 끝나는
