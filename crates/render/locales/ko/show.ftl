## What happens

heading-north = 위쪽
heading-east = 오른쪽
heading-south = 아래쪽
heading-west = 왼쪽
axis-row = 행
axis-column = 열
axis-x = x
axis-y = y
trace-heading = 초 { $first } { $second } 방향 { $measure } 이벤트
trace-length = 길이
trace-area = 넓이
trace-body = 몸
cause-wall = { $second }초에 { $heading }으로 가던 뱀의 머리가 보드 밖의 { $cell } 칸으로 나갑니다.
cause-border = { $second }초에 뱀의 머리가 가장자리인 { $cell } 칸에 들어가면서 죽습니다.
cause-body = { $second }초에 뱀의 머리가 { $cell }에서 몸에 부딪힙니다. { $entered }초에 지나간 칸입니다.
cause-tail = { $second }초에 뱀의 머리가 { $cell }에서 아직 움직이지 않은 꼬리에 부딪힙니다.
cause-start = { $second }초에 뱀의 머리가 시작 칸 { $cell }에서 몸에 부딪힙니다.
cause-stop = 뱀이 { $cell } 칸에 살아 있는데도 { $second }초에 게임이 끝납니다.
cause-alive = { $second }초에 머리는 { $cell } 칸에서 { $heading }을 보고 있고, 길이는 { $length }입니다.
cause-turtle = 거북이는 { $cell }에서 { $heading }을 보고 있고, 직사각형의 넓이는 { $width } × { $height } = { $area }입니다(실행한 명령: { $count }개).
event-start = { $cell }에서 { $heading }을 보고 출발
event-apple = { $cell }의 사과를 먹음
event-growth = 사과 없이 길어짐
event-left = { $cell }에서 좌회전해 { $heading }을 봄
event-right = { $cell }에서 우회전해 { $heading }을 봄
event-around = { $cell }에서 { $heading }으로 뒤돌아섬
event-wall = { $cell }에서 벽에 부딪힘
event-body = { $cell }에서 몸에 부딪힘
event-end = { $cell }에서 끝남
events-left-out = 이벤트 { $count }개 생략

## Pictures

caption-overview = 전체 모습(선분 { $legs }개). 하나하나 그리기에는 너무 많아서 이웃한 행과 열을 합쳤습니다.
caption-close-up = { $cell } 주변을 확대한 모습. 이 범위 밖은 생략했습니다.
legend-head = 머리
legend-turtle = 거북이
legend-body = 몸
legend-path = 경로
legend-tail = 꼬리
legend-trail = 지나간 자리
legend-apple = 사과
legend-eaten = 먹은 사과
legend-start = 출발점
legend-start-and-tail = 출발점이자 꼬리
legend-fatal = 부딪힌 칸
legend-wall = 벽
legend-box = 직사각형
legend-squeeze = 줄여 그린 구간

## The page

page-play = 재생
page-pause = 일시 정지
page-first = 처음으로
page-last = 끝으로
page-second-back = 1초 전으로
page-second-on = 1초 후로
page-event-back = 이전 이벤트
page-event-on = 다음 이벤트
page-second = 시각(초)
page-command = 실행한 명령
page-timeline = 재생 위치
page-speed = 속도
page-zoom-in = 확대
page-zoom-out = 축소
page-fit = 전체 보기
page-follow = 머리 따라가기
page-true-scale = 실제 비율
page-save-png = PNG 저장
page-save-svg = SVG 저장
page-copy = 복사
page-copied = 복사됨
page-results = 채점 결과
page-more = 속도, 확대, 저장, 단축키
page-programs = 컨트롤 프로그램
page-program-area = { $number }번: 넓이 { $area }
page-programs-left-out = 컨트롤 프로그램 { $total }개 중 { $shown }개만 담았습니다. 다른 것은 --program으로 고르세요.
page-board = 보드
page-input = 입력
page-keys = 단축키: Space 재생과 일시 정지, ← → 1초 이동, Shift와 함께 누르면 이벤트 단위 이동, Home End 처음과 끝, + − 확대와 축소, W A S D 화면 이동, 0 전체 보기, F 머리 따라가기, T 비율 전환. 보드는 휠이나 두 손가락으로 확대한 뒤 드래그해서 움직입니다. 채점 결과에서는 보드를 먼저 클릭하세요.
page-needs-script = 다시 보기에는 JavaScript가 필요합니다.
page-turtle = 거북이는 { $cell }에서 { $heading }을 보고 있고, 직사각형의 넓이는 { $width } × { $height } = { $area }입니다(실행한 명령: { $second }개).
page-whole-game = 게임 전체
page-abridged = 게임이 너무 길어서 { $first }초부터만 재생합니다. 마지막에 지났거나 끝난 지점에서 가까운 선분 { $legs }개와 그 주변만 담았습니다.
