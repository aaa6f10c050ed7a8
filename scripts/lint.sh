#!/usr/bin/env bash
# Static checks. Usage: lint.sh [--format | FOLDER...]
# With folders, runs clang-tidy on the targets below them and nothing else.
set -euo pipefail
cd "$(dirname "$0")/.."

files() {
  git ls-files --cached --others --exclude-standard -- "$@" | while read -r file; do
    if [[ -f $file ]]; then echo "$file"; fi
  done
}

# clang-tidy spends its time in library headers, so it reads each target as one unity file.
tidy() {
  cmake -S . -B build/lint -G Ninja --log-level=WARNING -DCMAKE_UNITY_BUILD=ON \
    -DCMAKE_UNITY_BUILD_BATCH_SIZE=0 >/dev/null
  cmake --build build/lint --target generated_sources >/dev/null
  local units
  units=$(sed -n 's/^ *"file": "\(.*\)",\?$/\1/p' build/lint/compile_commands.json |
    grep -E "^$PWD/(build/lint/($1)/.*unity_|($1)/)" | grep -Ev "^$PWD/build/.*\.cc$")
  xargs --delimiter '\n' --max-args 1 --max-procs "$(nproc)" <<<"$units" \
    clang-tidy -p build/lint --quiet --config-file .clang-tidy \
    --header-filter "^$PWD/(base|engine|proto|db|documents|server|client|installer|tests)/" 2>&1 |
    sed -E '/^[0-9]+ warnings? generated/d'
}

mapfile -t cpp < <(files '*.cc' '*.h' '*.proto')
if [[ ${1:-} == --format ]]; then
  clang-format -i "${cpp[@]}"
elif (($#)); then
  tidy "$(IFS='|' && echo "${*%/}")"
else
  mapfile -t shell < <(files '*.sh' run .ci/run 'installer/linux/debian/p*')
  mapfile -t python < <(files '*.py')
  echo "clang-format"
  clang-format --dry-run --Werror "${cpp[@]}"
  echo "shellcheck"
  shellcheck --external-sources "${shell[@]}"
  echo "mypy"
  /usr/bin/python3 -m mypy --strict --cache-dir build/mypy "${python[@]}"
  echo "flake8"
  /usr/bin/python3 -m flake8 --max-line-length 120 --extend-ignore E203 "${python[@]}"
  mapfile -t scripts < <(files '*.js')
  echo "eslint"
  NODE_PATH=/usr/share/nodejs /usr/bin/eslint --format unix --max-warnings 0 "${scripts[@]}"
  echo "tsc"
  /usr/bin/tsc --noEmit --allowJs --checkJs --strict --target es2017 "${scripts[@]}"
  echo "translations"
  /usr/bin/python3 scripts/check_translations.py
  echo "clang-tidy"
  tidy '[a-z_]+'
  echo "The lint found nothing."
fi
