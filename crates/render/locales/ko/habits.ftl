## Habits that the contest's judge refuses

habits-heading = 제출하기 전에 고칠 것
habits-set-aside = 위의 것들을 빼고 채점하면:
fact-habit-precompiled-header = `{ $name }` 파일은 내 Visual Studio 프로젝트에만 있습니다. 이 줄을 지우고 필요한 표준 헤더를 직접 포함하세요.
fact-habit-windows-header = `{ $name }` 헤더는 Windows에만 있고, 채점 서버는 Linux입니다. 이 헤더와 그 함수들을 지우세요.
fact-habit-void-main = `void main`은 C++에서는 컴파일 에러이고, C에서는 대개 런타임 에러가 됩니다. `int main`으로 쓰세요.
fact-habit-secure-function = 채점 서버의 컴파일러에는 `{ $name }` 함수가 없습니다. 모두 `{ $standard }` 함수로 바꾸고, 버퍼 크기 인자는 빼세요.
fact-habit-windows-main = `{ $name }` 함수는 Visual Studio에만 있습니다. `int main()`으로 쓰세요.
fact-habit-pause = `{ $code }` 호출은 Windows 콘솔용입니다. 채점 서버에는 콘솔도, 키를 누를 사람도 없으니 지우세요.
fact-habit-input-file = 채점 서버에는 `{ $name }` 파일이 없습니다. 표준 입력에서 읽으세요.
fact-habit-output-file = 채점 서버는 `{ $name }` 파일을 보지 않습니다. 표준 출력으로 출력하세요.
fact-habit-outside-file = `{ $name }` 경로는 프로그램의 폴더 밖에 있습니다. 채점 중인 프로그램은 그곳을 쓸 수 없고, 채점 서버에는 그런 파일이 없습니다.
fact-habit-network = 채점 중인 프로그램은 여기서도 채점 서버에서도 네트워크를 쓸 수 없습니다.
fact-habit-taken-name = 채점 서버의 표준 라이브러리에 `{ $name }` 이름이 이미 있어서 전역 변수로 쓸 수 없습니다. 이름을 바꾸세요.
fact-habit-missing-header = `{ $name }` 때문에 `#include <{ $header }>` 줄이 필요합니다. 내 컴파일러에서는 없어도 되더라도 채점 서버에서는 에러입니다.
fact-habit-prompt = `input`에 넣은 안내 문구도 출력되어 답의 일부로 채점됩니다. `input()`으로 쓰세요.
fact-habit-last-input = Enter를 기다리는 줄입니다. 채점 서버에서는 입력이 이미 끝나서 런타임 에러가 나니 이 줄을 지우세요.
fact-habit-package = 여기서는 그대로 채점했지만, 제출하기 전에는 `package` 줄을 지워야 합니다.
fact-habit-class-name = 여기서는 그대로 채점했지만, 제출하기 전에는 `{ $name }` 클래스의 이름을 `Main`으로 바꿔야 합니다.
fact-habit-long = `long`은 이 컴퓨터에서 32비트이고 채점 서버에서는 64비트여서 `long long`으로 보고 채점했습니다. `long long`으로 쓰면 어디서나 같습니다.
