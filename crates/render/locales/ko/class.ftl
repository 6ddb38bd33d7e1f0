## A whole class

no-sources = { $name } 안에 채점할 수 있는 소스 파일이 없습니다
class-passed-over = 채점하지 않음, { $reason }: { $names }
passed-over-litter = 숨김 파일이거나 도구가 만든 것
passed-over-notice = 제출물이 아닌 안내 파일
passed-over-companion = 소스에 딸린 파일
class-cannot-confine = 이 컴퓨터에서는 프로그램이 내 파일을 바꾸는 것을 막을 수 없어서 여러 사람의 코드를 채점하지 않습니다. { $remedy } 모든 코드를 믿을 수 있다면 --unconfined를 붙이세요.
class-student = 학생
class-source = 소스
class-file = 파일
class-language = 언어
class-problem = 문제
class-verdict = 결과
class-passed = 통과
class-total = 전체 케이스
class-cause = 원인과 비고
class-line = 줄
class-input = 가장 작은 반례
class-pending = 미채점
class-tally = { $total }개 중 { $accepted }개가 맞았습니다.
class-tally-students = { $total }명 중 { $accepted }명이 맞았습니다.
class-shared = 원인별 묶음
class-back = 표로 돌아가기

## Causes and remarks

class-unexplained = 공통 원인을 찾지 못했습니다.
class-hints-off = --no-hints, --fail-fast, --input 중 하나를 붙여 채점했기 때문에 원인은 찾아보지 않았습니다.
class-does-not-compile = 컴파일되지 않습니다.
class-case-prints = 입력 `{ $input }`에서 정답은 `{ $expected }`인데 `{ $output }` 출력이 나옵니다.
class-case-ends = 입력 `{ $input }`에서 정상적으로 끝나지 않습니다: { $ending }.
class-on-line = { $line }번째 줄: { $text }
class-compiler-says = 컴파일러 메시지: { $text }
class-not-run = 다른 케이스에서 시간 초과가 거듭되어 케이스 { $count }개는 제한 시간을 다 주고 실행하지 않았습니다. 통과로 세지 않았습니다.
class-several-files = 파일 여러 개가 필요한데, 채점 서버는 파일 하나만 받습니다.
class-late = 기한이 지나 제출했습니다.
class-left-out = { $name } 파일은 제외했습니다. { $reason }
class-link = 링크여서 따라가지 않았습니다.
class-only-project = { $name } 파일은 프로젝트 파일이라 코드가 들어 있지 않습니다. 소스 파일도 제출해야 합니다.
class-crashes = { $name } 에러로 멈춥니다.
class-other-problem = { $problem } 문제의 풀이입니다.
class-has-habits = 제출하기 전에 고칠 줄: { $lines }
class-without-habits = 이 습관들을 빼면:
class-identical = 코드가 똑같음: { $names }
class-best-of = 소스 { $total }개 중 결과가 가장 좋은 것은 { $name }입니다.
class-unknown-type = 채점할 수 없는 형식의 파일입니다. 코드가 들어 있다면 .py나 .c 같은 확장자를 붙여 주세요.
class-other-archive = zip과 .tar.gz만 열 수 있습니다. 둘 중 하나로 다시 압축해 주세요.
class-empty = 비어 있습니다.
class-no-source = 소스 파일이 없습니다. 들어 있는 파일: { $names }
class-unreadable = 읽을 수 없습니다: { $cause }
class-no-problem = 내장된 문제나 문제 모음의 어느 문제를 푼 것인지 알 수 없습니다.
class-not-reached = 채점하기 전에 중단했습니다.
class-habit-precompiled-header = Visual Studio의 미리 컴파일된 헤더를 포함합니다.
class-habit-windows-header = Windows에만 있는 헤더를 포함합니다.
class-habit-void-main = `void main`을 씁니다.
class-habit-secure-function = `scanf_s` 같은 함수를 씁니다.
class-habit-windows-main = `_tmain`을 씁니다.
class-habit-prompt = `input`에 안내 문구를 넣습니다.
class-habit-last-input = 마지막에 Enter를 기다립니다.
class-habit-input-file = 파일에서 입력을 읽습니다.
class-habit-output-file = 답을 파일에 씁니다.
class-habit-taken-name = 전역 변수 이름이 표준 라이브러리와 겹칩니다.
class-habit-missing-header = 헤더가 빠졌습니다.
class-habit-outside-file = 자기 폴더 밖의 파일을 씁니다.
class-habit-network = 소켓을 엽니다.
class-habit-package-lacking = 채점 서버에 없는 패키지가 필요합니다.
class-habit-newer-java = Java 11보다 새로운 버전이 필요합니다.
class-habit-newer-node = Node 16보다 새로운 버전이 필요합니다.
class-habit-es-module = ES 모듈입니다.
class-habit-invisible = 보이지 않는 문자가 들어 있습니다.

## Archives

zip-damaged = 압축 파일이 손상되었거나 지원하지 않는 방식으로 압축되었습니다.
zip-locked = zip 파일에 암호가 걸려 있습니다.
zip-too-many = 압축 파일의 항목 수가 한도({ $most }개)를 넘습니다.
zip-too-large = 압축 파일을 푼 크기가 한도({ $megabytes } MB)를 넘습니다.
zip-too-deep = 압축 파일 안의 압축 파일이나 폴더가 너무 깊습니다.

## Resuming

resume-kept = 끝난 결과는 { $name } 파일에 보관했습니다. 같은 명령에 --resume을 붙이면 이어서 채점합니다
resume-nothing = 이어서 채점할 { $name } 파일이 없어 처음부터 채점합니다
resume-other-options = { $name } 파일은 다른 옵션으로 채점한 결과입니다. 같은 옵션을 쓰거나 --resume을 빼세요
resume-unreadable = { $name } 파일이 손상되었거나 더 새로운 gridwalk가 만든 것입니다. --resume을 빼면 처음부터 채점합니다
