# Sourced by `play` and `test`, which set $root.

find_python() {
    for python in "${PYTHON:-python3}" python3.13 python3.12 python3.11 python; do
        if "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
            return
        fi
    done
    echo "Celebrities needs Python 3.11 or later: https://www.python.org/downloads/" >&2
    exit 1
}

# make_environment NAME keeps .venv-NAME equal to requirements/NAME.txt, and sets $venv.
make_environment() {
    venv="$root/.venv-$1"
    pins="$root/requirements/$1.txt"
    # An environment holds absolute paths, so a moved checkout needs a new one too.
    wanted="$(cat "$pins" "$root/pyproject.toml" | cksum) $root"
    if [ -x "$venv/bin/python" ] && [ "$(cat "$venv/made-from" 2>/dev/null)" = "$wanted" ]; then
        return
    fi
    find_python
    echo "Setting up $venv. This needs the internet, once." >&2
    "$python" -m venv --clear "$venv" >&2
    set -- "$venv/bin/python" -m pip install --quiet --disable-pip-version-check --no-deps
    "$@" --requirement "$pins" >&2
    "$@" --no-build-isolation --editable "$root" >&2
    # pip compiles what it installs, but not an editable project. This makes even the first start quick.
    "$venv/bin/python" -m compileall -q "$root/src" >&2
    printf '%s\n' "$wanted" >"$venv/made-from"
}
