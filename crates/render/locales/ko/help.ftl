## Help

help-usage = 사용법:
help-commands = 명령:
help-arguments = 인자:
help-options = 옵션:
help-gridwalk = 내 코드의 가장 작은 반례와 잘못된 줄을 찾아 줍니다. 거북이(8911), 자라는 뱀(10875), 사과 먹는 뱀(3190) 문제는 정답을 구하고 그림으로도 보여 줍니다
help-help = 명령의 도움말을 출력합니다
help-any-help = 이 도움말을 출력합니다
help-any-version = 버전을 출력합니다
help-any-locale = 메시지 언어. 기본값은 GRIDWALK_LOCALE, 없으면 시스템 언어입니다
help-any-problem = 문제 이름이나 번호: turtle(8911), growing-snake(10875), apple-snake(3190)
help-any-file = 입력 파일. 생략하면 표준 입력을 읽습니다
help-solve = 주어진 입력의 정답을 출력합니다
help-solve-json = 정답과 그 이유를 한 줄에 하나씩 JSON으로 출력합니다
help-check = 입력이 문제의 형식과 제한에 맞는지 검사합니다
help-problems = 문제의 규칙, 입력 형식, 제한, 예제 풀이를 보여 줍니다
help-completions = 셸 자동 완성 스크립트를 출력합니다
help-completions-shell = bash, elvish, fish, powershell, zsh 중 하나

## Usage errors

usage-no-command = 명령을 입력해 주세요
usage-see-help = 자세한 내용은 `{ $command } --help`를 보세요.
usage-unknown-command = 없는 명령입니다: '{ $argument }'
usage-unknown-argument = 알 수 없는 인자입니다: '{ $argument }'
usage-missing = 필요한 인자가 빠졌습니다: { $argument }
usage-conflict = 함께 쓸 수 없는 인자입니다: { $argument }, { $other }
usage-repeated = 한 번만 쓸 수 있는 인자입니다: { $argument }
usage-not-unicode = 유니코드가 아닌 인자가 있습니다
usage-needs-value = { $argument }에 값이 필요합니다
usage-bad-value = { $argument }에 쓸 수 없는 값입니다: '{ $value }'
usage-choices = 쓸 수 있는 값: { $values }
usage-similar = 혹시 이것을 찾으셨나요? { $similar }
unknown-problem = 문제는 turtle(8911), growing-snake(10875), apple-snake(3190) 중 하나입니다.
which-snake =
    뱀 문제는 두 가지입니다.
      growing-snake(10875): 아주 큰 보드의 가운데에서 출발하고, 꼬리가 움직이지 않습니다.
      apple-snake(3190): 보드의 구석에서 출발하고, 사과를 먹으면 길어집니다.
