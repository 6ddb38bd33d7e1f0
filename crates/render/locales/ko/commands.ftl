## show

help-show = 입력에서 일어나는 일을 터미널, 그림 파일, 다시 보기 페이지로 그려 줍니다
help-show-at = 마지막 대신 이 시각(초)의 모습을 보여 줍니다
help-show-program = 몇 번째 거북이 명령 문자열을 볼지 정합니다(1부터)
help-show-trace = 1초에 한 줄씩 시각, 머리 위치, 방향, 길이, 사건을 출력합니다
help-show-body = --trace의 각 줄에 뱀의 칸을 머리부터 꼬리까지 덧붙입니다
help-show-json = 사건을 한 줄에 하나씩 JSON으로 출력합니다
help-show-from = --trace나 --json의 첫 시각
help-show-to = --trace나 --json의 마지막 시각
help-show-output = 그림(.svg)이나 다시 보기 페이지(.html)로 저장합니다
help-any-open = 저장한 파일을 바로 엽니다
help-any-ascii = ASCII 문자로만 그립니다. 선 문자가 두 칸을 차지해 그림이 어긋날 때 쓰세요
usage-whole-number = 0 이상의 정수를 써 주세요.
usage-positive-number = 1 이상의 정수를 써 주세요.
unknown-extension = { $name }에 어떤 형식으로 쓸지 알 수 없습니다. 쓸 수 있는 확장자: { $known }
saved = 저장했습니다: { $name }
output-is-input = { $name } 파일은 이 명령의 입력이기도 해서 덮어쓰지 않습니다
cannot-open = { $name } 파일을 열지 못했습니다. 브라우저에서 직접 열어 주세요
show-backwards = --from이 --to보다 늦습니다
show-program-of-snake = --program은 거북이 문제에만 씁니다. 뱀 문제의 입력은 게임 하나입니다
show-no-body = --body는 뱀 문제에만 쓸 수 있습니다
show-no-such-program = { $number }번째 명령 문자열은 없습니다. 입력에는 { $total }개가 있습니다
show-first-program = 명령 문자열 { $total }개 중 첫 번째입니다. 다른 것은 --program으로 고르세요
show-past-the-end = { $second }초에 이미 끝납니다

## judge, gen and export

help-judge = 내 코드가 틀리는 가장 작은 반례와 그 원인, 잘못된 줄을 찾아 줍니다
help-judge-problem = turtle(8911), growing-snake(10875), apple-snake(3190) 중 하나. 경로나 주석, 예제로 알 수 있으면 생략해도 됩니다
help-judge-sources = 소스 파일이나 Jupyter 노트북. 여러 파일이나 폴더, zip을 주면 한꺼번에 채점합니다
help-judge-command = -- 뒤에 소스 대신 채점할 명령을 씁니다. 명령은 격리하지 않습니다
help-judge-language = 확장자와 상관없이 쓸 언어: c, cpp, java, python, javascript, rust, kotlin, csharp, go, swift
help-judge-compiler = 사용할 컴파일러나 인터프리터
help-judge-flags = 컴파일러나 인터프리터에 더 줄 옵션(따옴표로 묶어서)
help-judge-time-limit = 케이스당 CPU 시간 제한(예: 2, 500ms). 언어별 추가 시간은 붙지 않습니다
help-judge-memory-limit = 메모리 제한(예: 256, 1G). 언어별 추가 메모리는 붙지 않습니다
help-judge-jobs = 동시에 실행할 케이스 수. 기본값은 코어 수(최대 8)입니다
help-any-seed = 시드가 같으면 어느 컴퓨터에서나 같은 케이스가 나옵니다. 기본값은 1입니다
help-judge-search-for = 반례가 나올 때까지 이 시간 동안(예: 30s, 5m) 새 케이스를 계속 시도합니다
help-judge-save = 반례와 정답을 이 폴더에 저장합니다
help-judge-input = 이 입력 파일이나 폴더 안의 입력만 실행합니다
help-judge-no-hints = 원인 진단과 잘못된 줄을 빼고 보여 줍니다(과제용)
help-judge-fail-fast = 첫 반례를 줄인 뒤 원인 분석 없이 끝냅니다
help-judge-watch = Ctrl-C를 누를 때까지, 소스를 저장할 때마다 다시 채점합니다
help-judge-by-student = 학급 폴더 안의 파일, 폴더, zip 하나를 학생 한 명으로 보고 한 줄씩 정리합니다
help-judge-resume = Ctrl-C로 멈춘 학급 채점을 이어서 합니다
help-judge-cold = 미리 띄운 인터프리터를 쓰지 않고 케이스마다 새로 실행합니다
help-judge-unconfined = 컴파일러와 프로그램이 내 파일과 네트워크를 쓸 수 있게 합니다. 믿을 수 있는 코드에만 쓰세요
help-judge-json = 채점 결과를 한 줄에 하나씩 JSON으로 출력합니다
help-judge-format = text(기본값), json, gcc(편집기용으로 한 줄에 하나씩 파일:줄:열: 메시지)
help-judge-show-fix = 코드를 맞게 만드는 작은 수정도 보여 줍니다(최대 60초 동안 찾습니다)
help-judge-output = 다시 보기가 있는 페이지(.html)나 성적표(.csv)로도 저장합니다. 둘 다 필요하면 두 번 쓰세요
help-doctor = 이 컴퓨터의 컴파일러와 인터프리터, 그리고 프로그램을 어디까지 격리할 수 있는지 점검합니다
help-doctor-languages = 점검할 언어. 생략하면 모두 점검합니다
help-doctor-compiler = 점검할 컴파일러나 인터프리터
help-gen = 다른 도구에서 쓸 수 있는 까다로운 입력 하나를 만듭니다
help-gen-kind = 입력의 종류. 생략하면 시드에 따라 정해집니다
help-gen-list = 입력의 종류를 나열합니다
help-export = 다른 채점기에서 쓸 테스트 케이스와 정답을 내보냅니다
help-export-folder = 비어 있거나 아직 없는 폴더
help-export-format = plain(기본값): NAME.in과 NAME.out, kattis: ICPC 문제 패키지
usage-duration = 초 단위 숫자나 500ms, 30s, 5m 같은 시간을 1ms부터 24h 사이로 써 주세요.
usage-memory = 256, 256MB, 1G처럼 정수로 써 주세요(최대 1024G).
flags-unclosed = --flags의 따옴표가 닫히지 않았습니다
no-inputs = { $name } 폴더에 입력 파일이 없습니다
input-outside-range = { $name } 입력은 문제의 제한을 벗어나므로 반례가 될 수 없습니다: { $reason }
too-many-programs = 명령 문자열이 { $most }개를 넘는 입력으로는 채점하지 않습니다
unknown-kind = { $problem } 문제에 없는 입력 종류입니다: '{ $name }'. 쓸 수 있는 종류: { $known }
folder-not-empty = { $name } 폴더가 비어 있지 않습니다. 기존 파일은 덮어쓰지 않습니다
exported = { $name }에 케이스 { $cases }개를 저장했습니다
package-name = 패키지 폴더의 이름에는 영문 소문자와 숫자만 쓸 수 있으니, 채점기에 올리기 전에 이름을 바꿔 주세요

## Kinds of input

kind-sample = 공식 예제
kind-tiny = 아주 작은 입력
kind-random = 오래 돌아다니는 무작위 입력
kind-wall = 벽에 부딪혀 끝남
kind-crossing = 몸의 옆면에 부딪혀 끝남
kind-corner = 몸이 꺾인 곳을 뒤에서 들이받고 끝남
kind-head-on = 몸과 정면으로 부딪혀 끝남
kind-start-cell = 출발한 칸에 부딪혀 끝남
kind-tail = 꼬리가 막 떠나려는 칸에 부딪혀 끝남
kind-several-ahead = 앞에 몸이 여러 겹 있는 채로 끝남
kind-near-miss = 몸을 한 칸 차이로 피함
kind-longest-game = 제한 안에서 가장 긴 편인 게임
kind-most-turns = 방향 전환이 가장 많은 게임
kind-longest-body = 가장 긴 몸으로 아슬아슬하게 한 바퀴 도는 게임
kind-longest-leg = 가장 긴 직선 구간
kind-past-32-bits = 답이 32비트 정수를 넘는 게임
kind-largest-area = 가장 넓은 직사각형
kind-spinning = 한쪽으로 수백 번 도는 명령 문자열
kind-many-programs = 명령 문자열 1000개가 든 입력

## Building and running

unknown-language =
    { $name } 파일의 언어를 알 수 없습니다. 쓸 수 있는 확장자: { $known }
    이 중 한 언어라면 --language로 알려 주세요. 그 밖의 언어는 -- 뒤에 실행 명령을 쓰면 됩니다. 예:
    {"  "}gridwalk judge 3190 -- ruby snake.rb
not-a-notebook = { $name } 파일이 손상되었거나 Jupyter 노트북이 아닙니다
problem-unsettled = 경로와 주석, 예제로는 { $name } 코드가 어느 문제의 풀이인지 알 수 없습니다. `gridwalk judge 3190 파일`처럼 문제를 먼저 써 주세요: turtle(8911), growing-snake(10875), apple-snake(3190)
source-too-large = { $name } 파일이 소스 크기 한도({ $megabytes } MB)를 넘습니다
command-not-found = { $name } 프로그램을 찾을 수 없습니다
cannot-run = { $name } 프로그램을 실행할 수 없습니다: { $cause }
compiler-not-found = { $name } 프로그램을 찾을 수 없습니다. { $advice } 이미 설치했다면 --compiler로 위치를 알려 주세요.
compiler-fails = { $name } 프로그램이 이 컴퓨터에서 동작하지 않아 채점하지 못했습니다. 코드의 잘못은 아닙니다.
compiler-advice = 다시 설치하거나 --compiler로 다른 것을 지정한 뒤 `gridwalk doctor { $language }` 명령으로 확인해 보세요. { $advice }
compiler-needs-more = { $name } 프로그램은 격리하면 동작하지 않아서 채점하지 못했습니다. 내 코드의 문제가 아닙니다.
compiler-needs-more-advice = 다른 프로그램을 대신 실행해 주는 런처라면 --compiler로 실제 컴파일러를 지정하세요. 코드를 믿을 수 있다면 --unconfined를 붙이세요.
confinement-needs-linux = 격리하려면 Landlock이 켜진 Linux 5.13 이상이 필요합니다.
confinement-needs-macos = 격리하려면 sandbox-exec가 필요한데, 다른 샌드박스 안에서는 동작하지 않습니다.
confinement-needs-windows = 격리하려면 무결성 수준 기능과 NTFS 드라이브의 임시 폴더가 필요합니다.
install-c = GCC를 설치해 주세요. Linux는 `sudo apt install gcc`, macOS는 `xcode-select --install`입니다. Windows에서는 MSYS2의 MinGW-w64나 Visual Studio의 C++ 도구를 설치하면 됩니다.
install-cpp = GCC를 설치해 주세요. Linux는 `sudo apt install g++`, macOS는 `xcode-select --install`입니다. Windows에서는 MSYS2의 MinGW-w64나 Visual Studio의 C++ 도구를 설치하면 됩니다.
install-java = JDK를 설치해 주세요. Linux는 `sudo apt install default-jdk`, 그 밖에는 adoptium.net의 Temurin을 쓰면 됩니다.
install-python = Python 3을 설치해 주세요. Linux는 `sudo apt install python3`, 그 밖에는 python.org에서 받으면 됩니다.
install-rust = rustup.rs에서 Rust를 설치해 주세요.
install-javascript = Node.js를 설치해 주세요. Linux는 `sudo apt install nodejs`, 그 밖에는 nodejs.org에서 받으면 됩니다.
install-kotlin = JDK와 함께 kotlinlang.org의 Kotlin 명령줄 컴파일러를 설치해 주세요.
install-csharp = dotnet.microsoft.com에서 .NET SDK 6 이상을 설치해 주세요.
install-go = go.dev에서 Go를 설치해 주세요.
install-swift = Swift를 설치해 주세요. macOS는 `xcode-select --install`, 그 밖에는 swift.org에서 받으면 됩니다.
doctor-works = 테스트 프로그램 통과
doctor-missing = 설치되어 있지 않음
doctor-broken = 테스트 프로그램 실패
doctor-evidence = 잘못된 줄을 찾는 근거: { $kinds }
doctor-confinement = 격리
doctor-confined = 정상
doctor-partly-confined = 일부만 적용됨
doctor-unconfined = 적용되지 않아 여러 사람의 코드는 채점하지 않음
doctor-refused = 막힘
doctor-open = 막지 못함
evidence-crash = 런타임 에러
evidence-sanitizer = 검사용 빌드
evidence-suspect = 의심스러운 코드
evidence-trace = 변수 추적
evidence-edit = 검증된 수정
watch-one-source = --watch에는 소스 파일을 하나만 줄 수 있습니다
watch-waiting = { $name } 파일을 지켜봅니다. 저장하면 다시 채점하고, Ctrl-C로 끝냅니다.
watch-saved = ---- 저장되어 다시 채점합니다. ----
watch-earlier = 이전 반례:
watch-fixed = 해결됨
watch-remains = 아직 실패
