## In place of messages that speak of the command line or of the contest's limits

report-usage-on-site = 브라우저에서는 대회의 시간, 메모리, 스택을 잴 수 없어서 그 부분은 채점하지 않았습니다.
report-passed-on-site = 케이스 { $count }개를 모두 통과했습니다.
report-ran-on-site = 케이스 { $count }개를 실행했습니다.
report-caveat-on-site = 맞을 가능성이 높다는 근거일 뿐, 증명은 아닙니다.
report-masked-on-site = { $id } 실수는 다른 실수와 상쇄되어 아직 반례가 없습니다. ‘실수 모음’에서 설명을 볼 수 있습니다.
report-skipped-on-site = 나머지 { $skipped }개는 채점하지 않았습니다. 여기 나온 것부터 고친 뒤 다시 채점해 보세요.
ending-time-on-site = 작은 입력인데 { $seconds }초가 지나도 끝나지 않음
ending-memory-on-site = 작은 입력인데 메모리를 수백 MB나 씀
fix-needs-time-on-site = 작은 수정을 찾다가 시간이 다 되었습니다.
fix-found-on-site = 다음과 같이 고치면 시험해 본 케이스를 통과합니다. 내 코드는 바뀌지 않았습니다.
fact-mends-on-site = { $action } 시험해 본 케이스를 통과합니다
fact-mends-twice-on-site = 이 줄이나 바로 옆의 다른 수정과 함께 { $action } 시험해 본 케이스를 통과합니다
fact-mends-with-on-site = { $lines }번 줄도 고치고 { $action } 시험해 본 케이스를 통과합니다
fix-out-of-time-on-site = 고칠 방법을 다 찾아보기 전에 시간이 다 되었습니다.
page-programs-left-out-on-site = 컨트롤 프로그램 { $total }개 중 처음 { $shown }개만 재생할 수 있습니다.
helper-wrong-on-site = 문제에 딸린 { $name }의 출력이 { $input }의 정답과 달라 채점하지 못했습니다. 반올림만 다르다면 위의 오차 허용을 체크하세요. 정답이 여러 개인 문제라면 testlib 방식의 체커(checker.py)를 테스트 케이스와 함께 넣으세요. 그렇지 않다면 둘 중 하나가 틀렸거나 다른 문제의 것입니다. 출력:
helper-untrusted-on-site = 채점하지 못했습니다. 대부분의 케이스에서 정답 코드와 결과가 다른데, 그 케이스들에서는 문제에 딸린 { $fault }. 다른 정답 코드를 골라 주세요.
finding-only-order-on-site = 내 출력과 정답은 순서만 다릅니다. 순서가 상관없는 문제라면 둘 다 정답입니다.
finding-only-rounding-on-site = 내 출력과 정답은 반올림만 다릅니다. 오차를 허용하는 문제라면 둘 다 정답이니 위의 오차 허용을 체크하세요.
finding-floating-point-on-site = 실수(부동소수점)는 6.0처럼 출력되고 16자리쯤부터 값이 틀리는데, 내 출력과 정답은 그런 점만 다릅니다. 답이 항상 정수라면 Python의 //나 JavaScript의 BigInt처럼 정수로 계산하세요. 답이 실수일 수 있고 오차를 허용하는 문제라면 위의 오차 허용을 체크하세요.

## A pass in which some cases were too much for the browser

report-partly-judged = 일부만 채점함
report-few-passed = 케이스 부족
report-likely-over-limit = 시간·메모리 초과 예상
report-passed-small = 끝까지 실행된 케이스 { $count }개에서는 답이 맞았습니다.
report-passed-some-on-site = 케이스 { $count }개를 통과했고, 나머지 { $skipped }개는 이 브라우저에서 채점하지 못했습니다. gridwalk를 설치하면 모두 채점할 수 있습니다.
report-unfinished = `{ $case }` 입력에서 { $cause }
report-unfinished-input = 입력 `{ $input }`(/는 줄바꿈)에서 { $cause }
unfinished-time = { $seconds }초가 지나도 끝나지 않았습니다. 무한 루프이거나 대회에서도 시간 초과일 수 있습니다. 브라우저가 대회 채점기보다 느려서, 맞는 코드도 이럴 수 있습니다.
unfinished-stack = 재귀가 브라우저의 깊이 한도를 넘었습니다. 대회의 한도는 이와 달라서, 통과할 수도 있고 런타임 에러가 날 수도 있습니다.
unfinished-memory = 이 페이지가 허용하는 수백 MB보다 많은 메모리를 쓰려고 했습니다. 대회에서도 메모리 초과일 수 있습니다.
hopeless-time = { $seconds }초가 지나도 끝나지 않았습니다. 방향 변환이 이렇게 적은 입력은 맞는 풀이라면 바로 끝납니다.
hopeless-memory = 메모리나 스택이 이 페이지의 한도를 넘었습니다. 방향 변환이 이렇게 적은 입력은 맞는 풀이라면 메모리를 거의 쓰지 않습니다.

## The frame

site-title = gridwalk: 내 풀이의 반례 찾기
site-tagline = 예제는 맞는데 ‘틀렸습니다’? 아주 작은 반례와 틀린 이유를 찾아 드립니다.
site-other-language = English
site-problem = 문제
site-views = 메뉴
site-judge = 채점
site-play = 입력 실험
site-mistakes = 실수 모음
site-rules = 문제 설명 보기
site-private = 모든 것이 이 브라우저 안에서 실행됩니다. 입력한 내용은 어디로도 전송되지 않습니다.
site-licences = 라이선스
site-cannot-start = gridwalk를 시작하지 못했습니다. JavaScript와 WebAssembly가 필요하고, 처음 방문할 때는 인터넷에 연결되어 있어야 합니다.
site-not-saved = 이 브라우저에는 작성 중인 내용을 저장할 수 없습니다. 나가기 전에 복사해 두세요.
site-dismiss = 닫기
site-editor-keys = Tab은 들여쓰기입니다. 편집기에서 나가려면 Esc를 누른 뒤 Tab을 누르세요.

## The way back to an earlier text

site-undo = 되돌리기
site-redo = 되살리기
site-earlier = 이전 버전
site-about-earlier = 이 문제에서 전에 썼거나 다른 탭에서 쓴 내용입니다. 하나를 복원해도 지금 쓰던 내용은 여기에 남습니다. 200개까지 보관하고, 넘치면 열기만 하고 고치지 않은 파일부터 지웁니다.
site-restore = 복원
site-close = 닫기
site-forget = 모두 삭제
site-confirm-forget = 이전 버전을 모두 삭제할까요? 삭제하면 되살릴 수 없습니다.
site-bring = { $number }번에 쓴 내 코드 가져오기
site-bring-own = ‘다른 문제’에 쓴 내 코드 가져오기

## Judging

site-code = 내 풀이
site-language = 언어
site-other-languages = C, C++, Java 등 다른 언어
site-open = 파일 열기
site-example = 예시 코드
site-find = 반례 찾기
site-cancel = 취소
site-cancelled = 취소했습니다.
site-left = 문제가 바뀌어서 채점을 멈췄습니다.
site-result = 결과
site-invite-example = 이 예시 코드는 예제를 통과하지만 틀린 풀이입니다. 그대로 채점해 보거나, 내 Python 또는 JavaScript 코드를 붙여 넣으세요.
site-step-search = 작은 것부터 여러 케이스로 코드를 실행합니다.
site-step-shrink = 틀린 케이스를 손으로 따라갈 수 있을 만큼 줄입니다.
site-step-explain = 그 케이스를 재생하며 틀린 이유와 줄을 알려 줍니다.
site-limits = 브라우저에서는 대회의 시간, 메모리, 스택을 잴 수 없습니다. 여기서는 답, 런타임 에러, 끝나지 않는 실행만 채점합니다.
site-no-code = 먼저 풀이를 붙여 넣으세요.
site-empty-file = 파일이 비어 있습니다.
site-loading-python = Python을 불러오는 중(처음 한 번만 6 MB)
site-no-runtime = { $name } 실행 환경을 불러오지 못했습니다. 처음 한 번은 인터넷 연결이 필요합니다. 연결을 확인하고 다시 시도하세요.
site-failed = 채점이 예기치 않게 멈췄습니다. 내 코드 탓이 아닐 수도 있습니다: { $cause }
site-lacks = 코드에서 쓰는 `{ $name }` 기능이 이 페이지에는 없습니다. 그 부분을 빼거나, gridwalk를 설치해서 채점하세요.
site-outdated = 코드나 언어가 바뀌어서 아직 채점 결과가 없습니다. 아래는 바꾸기 전 코드에 대한 내용입니다.
site-changed = 채점한 뒤에 바뀌었습니다. 다시 채점해 보세요.
site-file-too-large = { $name } 파일이 { $megabytes } MB보다 커서 열지 않았습니다.
site-code-too-long = 코드가 { $megabytes } MB보다 길어서 채점하지 않았습니다.
site-file-unreadable = { $name } 파일을 읽지 못했습니다.
site-file-not-source = { $name } 파일은 일반 텍스트가 아닙니다. 압축 파일이나 노트북일 수 있습니다. 코드를 직접 붙여 넣으세요.

## Another problem

site-own = 다른 문제
site-own-files = 내 파일로
site-own-about = 테스트 케이스와 정답을 주거나, 정답 코드와 생성기를 주세요. 폴더나 zip 파일을 여기에 끌어다 놓아도 됩니다.
site-own-cases = 테스트 케이스
site-own-about-cases = 1.in과 1.out처럼 이름을 맞춘 파일이나 그것을 묶은 zip
site-own-reference = 정답 코드
site-own-about-reference = 새 입력의 답을 구할 Python 또는 JavaScript 코드
site-own-generator = 생성기
site-own-about-generator = 무작위 입력 하나를 출력하는 코드(인자는 시드)
site-own-validator = 검증기(선택)
site-own-about-validator = 올바른 입력이면 0으로 끝나는 코드. 있으면 반례를 줄이고, 검증기가 허용하는 새 입력도 만듭니다. 그러니 범위까지 검사해야 합니다.
site-own-checker = 체커
site-own-class = 학생 코드
site-own-choose-files = 파일 고르기
site-own-choose-folder = 폴더 고르기
site-own-choose = 파일 고르기
site-own-remove = 빼기
site-own-remove-older = 전에 넣은 케이스 빼기
site-own-undo = 문제 파일 되돌리기
site-own-count = 케이스 { $count }개
site-own-and-more = { $names } 외 { $count }개
site-own-tolerant = 실수 답의 절대·상대 오차 0.000001까지 허용
site-own-was-tolerant = 절대·상대 오차 0.000001까지 허용해서 채점했습니다(3.0과 3도 같다고 봅니다). 오차를 허용하지 않는 문제라면 위의 체크를 해제하세요.
site-own-example = 예시로 해 보기
site-own-about-example = 예시 문제: N과 수 N개가 주어질 때, 수가 계속 커지는 가장 긴 연속 구간의 길이를 출력하세요. 내 파일을 넣으면 예시 파일은 모두 빠집니다.
site-own-ready = 편집기에 코드가 들어 있으면 ‘반례 찾기’를 누르세요.
site-own-replaced = 전에 넣은 파일 중 뺀 것: { $names }.
site-own-stayed = 전에 넣은 파일은 그대로 씁니다: { $names }. 다른 문제의 파일이라면 빼 주세요.
site-own-lone-inputs = 아직 정답 파일이 없는 입력: { $names }.
site-own-lone-answers = 아직 입력 파일이 없는 정답: { $names }.
site-own-left-out = 이름이 맞는 입력이나 정답 파일이 없어서 채점에 쓰지 않은 파일: { $names }.
site-own-answered-by = 여기서 ‘정답’은 { $names } 코드가 출력한 것입니다.
site-own-invite = 위에 문제 파일을 넣고, 내 Python 또는 JavaScript 코드를 붙여 넣으세요. 찾은 것 중 가장 작은 반례와 살펴볼 줄을 알려 드립니다.
site-own-nothing = 테스트 케이스를 찾지 못했습니다. 1.in과 1.out, 또는 input1.txt와 output1.txt처럼 입력과 정답의 이름을 맞춰 주세요. 코드는 각 항목 아래의 버튼으로 넣으세요.
site-own-unusable = 쓰지 않은 파일: { $names }. 브라우저에서는 일반 텍스트인 .py와 .js 파일만 실행할 수 있습니다. 나머지는 gridwalk를 설치하면 쓸 수 있습니다.
site-own-scratch = 학생이 쓰던 파일로 보여 케이스로 쓰지 않은 것: { $names }. 문제의 케이스가 맞다면 그 파일만 따로 골라 주세요.
site-own-no-programs = .py나 .js 파일을 찾지 못했습니다.
site-own-not-listed = .py나 .js 파일이 아니어서 목록에 넣지 않은 것: { $names }.
site-own-unnamed = 학생 코드와, 아직 역할을 정하지 않은 코드입니다. 하나를 골라 채점하거나 역할을 정해 주세요.
site-own-judge = 이 코드 채점
site-own-as-reference = 정답 코드로
site-own-as-generator = 생성기로
site-own-as-validator = 검증기로
site-own-remove-unnamed = 목록 비우기
site-own-no-program = { $names } 파일은 코드가 아닙니다. 여기에는 .py나 .js 파일을 고르세요. 입력과 정답 파일은 ‘테스트 케이스’에 넣습니다.
site-own-moved = { $names } 파일을 다른 항목에서 이쪽으로 옮겼습니다.
site-own-other-role = { $names } 파일은 이름으로 보아 다른 항목의 코드입니다. 그 항목에 넣거나, 여기가 맞다면 이름을 바꿔 주세요.
site-own-too-large = 이 페이지에는 파일 { $files }개, { $megabytes } MB까지만 넣을 수 있습니다. 더 큰 문제는 gridwalk를 설치해서 채점하세요.
site-own-bad-zip = { $name } 파일이 손상되었거나 암호가 걸려 있습니다. 압축을 풀고 폴더를 골라 주세요.
site-own-not-text = { $name } 파일이 일반 텍스트가 아닙니다. UTF-8 텍스트로 저장한 뒤 다시 골라 주세요.
site-own-unreadable = 파일을 읽지 못했습니다. 다시 골라 주세요.
site-own-not-kept = 이 파일들은 저장해 둘 수 없어서, 새로 고침하면 다시 골라야 합니다.
site-own-no-cases = 아직 넣어 볼 입력이 없습니다. 테스트 케이스와 정답을 주거나, 정답 코드와 생성기를 주세요.
site-own-no-answer = 입력 { $name }에 정답 파일이 없습니다. 이름의 in을 out으로 바꾼 정답 파일을 넣거나, 정답 코드를 주세요.
site-own-no-reference = 정답 코드를 주기 전까지 생성기는 쓰이지 않습니다. 만든 입력의 답을 구하려면 정답 코드가 필요합니다.
site-own-folder = 문제폴더

## Advice under the verdict

site-fits-other = { $chosen }번 예제에서는 출력 형식이 하나도 맞지 않는데, { $other }번 예제에서는 형식이 맞습니다.
site-ask-problem = 문제를 맞게 골랐나요? 이 코드는 ‘{ $title }’({ $number }번) 풀이로 보입니다.
site-judge-as-problem = { $number }번으로 채점
site-keep-problem = 아니요, { $number }번 풀이입니다
site-ask-language = { $guessed } 코드로 보이는데, 언어가 { $chosen }에 맞춰져 있습니다.
site-judge-as-language = { $guessed } 코드로 채점
site-ask-elsewhere = 브라우저에서 실행할 수 없는 언어로 보이는데, 언어가 { $chosen }에 맞춰져 있습니다.
site-show-elsewhere = 채점하는 방법 보기
site-fenced = 마크다운 코드 블록(```) 안의 코드만 채점했습니다. 제출할 때는 코드만 내세요.
site-as-shown = 편집기에 보이는 코드를 채점했습니다. 파일을 그대로 실행하거나 올리려면 UTF-8로 저장되어 있는지 확인하세요.

## Syntax errors

site-syntax-colon = 콜론(:)이 빠졌습니다. if, elif, else, for, while, def로 시작하는 줄은 콜론으로 끝나야 합니다.
site-syntax-needs-indent = 콜론(:)으로 끝난 줄의 다음 줄은 한 단계 더 들여 써야 합니다.
site-syntax-tabs = 들여쓰기에 탭과 공백이 섞여 있습니다. 한 가지로 통일하세요.
site-syntax-indent = 들여쓰기가 맞지 않습니다. 같은 블록의 다른 줄과 나란히 맞추세요.
site-syntax-unclosed = 여기서 연 괄호가 닫히지 않았습니다. 닫는 괄호를 넣으세요.
site-syntax-ends-early = 괄호가 열린 채로 코드가 끝났습니다. 괄호를 닫고, 코드를 끝까지 붙여 넣었는지도 확인하세요.
site-syntax-bracket = 괄호의 짝이 맞지 않거나, 닫는 괄호 앞에 빠진 것이 있습니다. 이 줄과 그 위를 살펴보세요.
site-syntax-quote = 문자열이나 주석을 열고 닫지 않았습니다. 닫는 기호를 넣으세요.
site-syntax-character = 둥근 따옴표나 웹 페이지에서 딸려 온 보이지 않는 공백처럼 코드에 쓸 수 없는 문자가 있습니다. 이 줄을 직접 다시 입력해 보세요.
site-syntax-quote-or-character = 따옴표를 닫지 않았거나, 둥근 따옴표처럼 코드에 쓸 수 없는 문자가 있습니다. 이 줄을 직접 다시 입력해 보세요.
site-syntax-equals = = 하나는 값을 넣는다는 뜻이라 여기에 쓸 수 없습니다. 비교하려면 ==를 쓰세요.
site-syntax-print = Python 3에서는 print(answer)처럼 print에 괄호를 써야 합니다.
site-syntax-declared = 같은 이름을 두 번 선언했습니다. 두 번째 let이나 const를 지우거나 다른 이름을 쓰세요.
site-syntax-other = 문법에 맞지 않는 곳이 있습니다. 이 줄과 바로 윗줄에 오타나 빠진 괄호, 쉼표, 콜론이 없는지 살펴보세요.

## Other languages

site-elsewhere = 브라우저에서는 Python과 JavaScript만 실행할 수 있습니다
site-about-cases = 케이스를 내려받아 직접 확인할 수 있습니다. .in 파일은 입력이고, 같은 이름의 .out 파일은 정답입니다.
site-cases = 케이스 내려받기(zip)
site-how-to-install = gridwalk 설치하는 방법
site-about-tool = gridwalk를 설치하면 C, C++, Java, Rust, Kotlin, C#, Go, Swift를 채점하고 시간과 메모리도 잴 수 있습니다.
site-rust = Rust를 설치하세요.
site-source = gridwalk 소스를 받으세요.
site-install = 압축을 풀고, 그 폴더에서 다음을 실행하세요.
site-run = 내 풀이가 있는 폴더에서, 파일 이름만 내 것으로 바꿔 다음을 실행하세요.

## Playing

site-input = 입력
site-sample = 예제 입력
site-share = 링크 복사
site-shared = 링크를 복사했습니다. 이 입력만 담겨 있고 코드는 들어 있지 않습니다.
site-share-by-hand = 주소 표시줄에 링크가 있습니다. 거기서 복사하세요.
site-in-play = 실험·공유
site-link-damaged = 링크가 손상되었거나 잘려서 입력을 열 수 없습니다. 전체 링크를 다시 받아 주세요.
site-link-newer = 더 새로운 gridwalk에서 만든 링크입니다. gridwalk 탭을 모두 닫고, 인터넷에 연결된 상태에서 다시 열어 주세요.
site-legal = 문제의 형식과 제한에 맞는 입력입니다.
site-untidy = 값은 제한에 맞습니다. 형식만 대회와 다릅니다.
site-illegal = 문제의 형식이나 제한에 맞지 않는 입력입니다.
site-unreadable = 아직 읽을 수 없는 입력입니다.
site-input-too-long = 이 페이지는 { $megabytes } MB 이하의 입력만 받습니다. 더 큰 입력은 gridwalk를 설치해서 푸세요
site-on-line = { $line }번째 줄: { $text }
site-watch = 재생 모드
site-build = 직접 만들기
site-about-steering = 방향키나 버튼으로 뱀을 움직이세요. 한 번에 1초씩 움직이고, 그 뒤의 방향 변환은 그대로 남습니다. 처음에는 오른쪽으로만 갈 수 있고, 뒤로는 돌 수 없습니다.
site-about-apples = 칸을 누르면 사과를 놓거나 치웁니다. 키보드로는 Tab으로 보드에 들어가 방향키로 칸을 고르고 Enter를 누르세요. 입력에는 방향 변환이 하나는 있어야 해서, 돌기 전에는 게임이 끝난 뒤의 시각으로 하나를 넣어 둡니다.
site-steering = 뱀 움직이기
site-apples = 사과
site-apple-at = { $cell }의 사과
site-size = 크기
site-back = 한 단계 되돌리기
site-clear = 빈 보드로
site-cannot-build = 여기서는 제한에 맞고 크기가 { $size } 이하인 입력만 고칠 수 있어서, 지금 입력은 그대로 두었습니다. 새로 만들려면 ‘빈 보드로’를 누르세요.
site-cannot-steer = 지금은 그쪽으로 갈 수 없습니다. 뱀은 오른쪽으로 출발하고, 뒤로 돌지 못하며, 죽으면 멈춥니다.
site-apples-outside = 사과 { $count }개가 보드 밖에 있습니다. 보드를 키우면 다시 나타납니다.

## The catalogue

site-mistake = 실수
site-symptom = 증상은 프로그램이 실행되거나 출력하는 방식에서 드러나므로, 재생할 게임이 없습니다.

## Copying, on the site and on every page

page-copy-by-hand = 직접 선택해 복사하세요

## Labels in an input, on the site and in solve and check

note-label = { $line }번째 줄 맨 앞의 제목은 건너뛰었습니다
note-comment = 주석({ $line }번째 줄부터)은 무시했습니다
note-second-input = { $line }번째 줄부터 입력이 하나 더 있는데, 첫 번째 것만 읽었습니다. 한 번에 하나씩 넣어 주세요
untidy-comment = 주석이 있습니다
untidy-second-input = 여기서부터 입력이 하나 더 있습니다. 한 번에 하나씩 넣어 주세요
