# How upsolve builds and runs each language. docs/languages.md explains the fields, and how a file
# of your own changes them.

c:
  name: C
  extensions: [c]
  syntax: c
  compile: gcc -std=gnu17 -O2 -pipe -DONLINE_JUDGE -o main {source} -lm
  run: "{folder}/main"
  install: apt install gcc

cpp:
  name: C++
  extensions: [cpp, cc, cxx, c++, cp, C]
  syntax: c
  compile: g++ -std=gnu++20 -O2 -pipe -DONLINE_JUDGE -pthread -I{precompiled} -o main {source}
  # C++20 took names such as `lerp` and `requires`, and removed `cin >> pointer`.
  fallback: g++ -std=gnu++17 -O2 -pipe -DONLINE_JUDGE -pthread -o main {source}
  precompile: bits/stdc++.h
  run: "{folder}/main"
  install: apt install g++

python:
  name: Python
  extensions: [py, py3]
  syntax: python
  compile: python3 -I -S -m py_compile {source}
  run: python3 -X faulthandler {folder}/{source}
  locate: [python3, -I, -c, "import sys; print(sys.executable, sys.prefix, sys.base_prefix, sep='\\n')"]
  install: apt install python3

pypy:
  like: python
  name: PyPy
  compile: pypy3 -I -m py_compile {source}
  run: pypy3 {folder}/{source}
  locate: [pypy3, -I, -c, "import sys; print(sys.executable, sys.prefix, sys.base_prefix, sep='\\n')"]
  extra_memory_mb: 64
  install: apt install pypy3

# For the checkers of old contests. Debian no longer has it.
python2:
  name: Python 2
  extensions: [py2]
  syntax: python
  compile: python2.7 -E -S -m py_compile {source}
  run: python2.7 {folder}/{source}
  search: [~/.local/share/upsolve/python2/bin]
  locate: [python2.7, -E, -c, "import sys; print sys.executable; print sys.prefix"]
  install: micromamba create -y -p ~/.local/share/upsolve/python2 -c conda-forge python=2.7

java:
  name: Java
  extensions: [java]
  syntax: java
  compile: >
    javac -J-XX:+UseSerialGC -J-XX:TieredStopAtLevel=1 -J-XX:-UsePerfData
    -encoding UTF-8 -proc:none -d . {source}
  # A small young generation leaves most of the heap to one large array. With reserved pages a
  # stack overflow takes four times the stack's memory, and a whole trace would bury its heading.
  run: &java >
    java -XX:+UseSerialGC -XX:NewRatio=7 -XX:-UsePerfData -Xmx{memory_mb}m -Xss{thread_stack_kb}k
    -XX:StackReservedPages=0 -XX:MaxJavaStackTraceDepth=128
    -Dfile.encoding=UTF-8 -DONLINE_JUDGE=true -cp {folder}:{folder}/main.jar {class}
  extra_memory_mb: 96
  install: apt install default-jdk-headless

kotlin:
  name: Kotlin
  extensions: [kt]
  syntax: kotlin
  compile: kotlinc -nowarn -include-runtime -d main.jar {source}
  run: *java
  extra_memory_mb: 96
  install: apt install kotlin

rust:
  name: Rust
  extensions: [rs]
  syntax: rust
  compile: rustc --edition=2021 -O -o main {source}
  fallback: rustc --edition=2018 -O -o main {source}
  run: "{folder}/main"
  locate: rustc --print sysroot
  install: apt install rustc

go:
  name: Go
  extensions: [go]
  syntax: go
  # A plain -trimpath would compile the standard library anew.
  compile: go build -gcflags=-trimpath={folder} -o main {source}
  run: "{folder}/main"
  # Go keeps its compiled standard library in this cache.
  environment: ["GOCACHE={cache}", CGO_ENABLED=0, GOTOOLCHAIN=local]
  locate: go env GOROOT
  install: apt install golang-go

javascript:
  name: JavaScript
  extensions: [js, cjs, mjs]
  syntax: javascript
  compile: node --check {source}
  run: node --stack-size={thread_stack_kb} --max-old-space-size={memory_mb} {folder}/{source}
  locate: node -p process.execPath
  extra_memory_mb: 64
  install: apt install nodejs
