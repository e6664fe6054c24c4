# How upsolve builds and runs each language. docs/languages.md explains the fields, and how a file
# of your own changes them.

# `char` is signed on the contests' machines, and by default is not on arm64.
c:
  name: C
  extensions: [c]
  syntax: c
  # An undeclared `gets` would compile, and return half of its pointer.
  compile: >
    gcc -std=gnu17 -O2 -pipe -fsigned-char -DONLINE_JUDGE -Werror=implicit-function-declaration
    -o main {source} -lm
  # GCC 14 made errors of implicit `int` and other old habits, unless it is told to be permissive.
  retries:
    - command: gcc -std=gnu99 -fpermissive -O2 -pipe -fsigned-char -DONLINE_JUDGE -o main {source} -lm
      when: gets
    - command: gcc -std=gnu17 -fpermissive -O2 -pipe -fsigned-char -DONLINE_JUDGE -o main {source} -lm
    - command: gcc -std=gnu2x -O2 -pipe -fsigned-char -DONLINE_JUDGE -o main {source} -lm
  # C99 took `restrict`, and changed what `inline` means.
  older:
    - command: gcc -std=gnu89 -O2 -pipe -fsigned-char -DONLINE_JUDGE -o main {source} -lm
  run: "{folder}/main"
  install: apt install gcc

cpp:
  name: C++
  extensions: [cpp, cc, cxx, c++, cp, C]
  syntax: c
  compile: g++ -std=gnu++20 -O2 -pipe -fsigned-char -DONLINE_JUDGE -pthread -I{precompiled} -o main {source}
  retries:
    - command: g++ -std=gnu++11 -O2 -pipe -fsigned-char -DONLINE_JUDGE -pthread -o main {source}
      when: gets
    # Clang, which LeetCode uses, takes a member such as `stack<int> stack`.
    - command: g++ -std=gnu++20 -fpermissive -O2 -pipe -fsigned-char -DONLINE_JUDGE -pthread -o main {source}
      when: changes meaning
    - command: g++ -std=gnu++2b -O2 -pipe -fsigned-char -DONLINE_JUDGE -pthread -o main {source}
  # C++20 took names such as `lerp` and `requires`, and removed `cin >> pointer`.
  fallback: g++ -std=gnu++17 -O2 -pipe -fsigned-char -DONLINE_JUDGE -pthread -o main {source}
  # Each standard took names, such as `data` and `next`, and removed things: `++` on a bool, or
  # narrowing in braces. The older a standard is, the sooner it fails.
  older:
    - command: g++ -std=gnu++14 -O2 -pipe -fsigned-char -DONLINE_JUDGE -pthread -o main {source}
    - command: g++ -std=gnu++11 -O2 -pipe -fsigned-char -DONLINE_JUDGE -pthread -o main {source}
      when: [ambiguous, redeclared]
    - command: g++ -std=gnu++98 -O2 -pipe -fsigned-char -DONLINE_JUDGE -pthread -o main {source}
    # A global named `time` or `clock` clashes with what <iostream> includes only for its threads.
    - command: >
        g++ -std=gnu++14 -O2 -pipe -fsigned-char -DONLINE_JUDGE -o main {source}
        -include bits/gthr-single.h -D_GLIBCXX_GCC_GTHR_POSIX_H
      when: /pthread.h
    # Other headers of older compilers brought these along.
    - command: >
        g++ -std=gnu++17 -O2 -pipe -fsigned-char -DONLINE_JUDGE -pthread -o main {source}
        -include array -include cstdint -include iterator -include limits -include memory
      when: [<array>, <cstdint>, <iterator>, <limits>, <memory>, "std::array<", numeric_limits]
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

# For old solutions, and the checkers of old contests. Debian no longer has it.
python2:
  name: Python 2
  extensions: [py2]
  interpreters: [python2, python2.7, python2.6, pypy2]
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
  # Later versions took `_`, `var`, `yield` and `record`, and hid the JDK's inner packages.
  older:
    - command: >
        javac -J-XX:+UseSerialGC -J-XX:TieredStopAtLevel=1 -J-XX:-UsePerfData
        -source 8 -target 8 -nowarn -encoding UTF-8 -proc:none -d . {source}
      when: [as of release, restricted, underscore, is not visible]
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
  # Debian's is 1.3, which lacks `readln`.
  search: [~/.local/share/upsolve/kotlin/bin]
  install: micromamba create -y -p ~/.local/share/upsolve/kotlin -c conda-forge kotlin

rust:
  name: Rust
  extensions: [rs]
  syntax: rust
  compile: rustc --edition=2021 -O -o main {source}
  retries:
    - command: rustc --edition=2024 -O -o main {source}
  fallback: rustc --edition=2018 -O -o main {source}
  older:
    - command: rustc --edition=2015 -O -o main {source}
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

csharp:
  name: C#
  extensions: [cs]
  syntax: csharp
  # Mono's compiler stops at C# 7.
  prefer: dotnet
  compile: >
    mcs -optimize+ -debug -unsafe -warn:0 -codepage:utf8 -define:ONLINE_JUDGE
    -r:System.Numerics -out:main.exe {source}
  run: mono --debug {folder}/main.exe
  extra_memory_mb: 32
  install: apt install mono-mcs libmono-system-numerics4.0-cil

dotnet:
  name: C# (.NET)
  syntax: csharp
  # `dotnet build` wants a project and the network, so the SDK's compiler is called by itself.
  compile:
    - sh
    - -ec
    - |
      root=$(dirname "$(realpath "$(command -v dotnet)")")
      newest() { ls -d "$@" | sort -V | tail -n 1; }
      runtime=$(newest "$root"/shared/Microsoft.NETCore.App/*)
      printf '{"runtimeOptions": {"framework": {"name": "Microsoft.NETCore.App", "version": "%s"}}}' \
        "${runtime##*/}" > main.runtimeconfig.json
      printf 'global using System%s;' '' .Collections.Generic .IO .Linq .Threading .Threading.Tasks \
        > usings.cs
      printf -- '-r:"%s"\n' "$(newest "$root"/packs/Microsoft.NETCore.App.Ref/*)"/ref/*/*.dll > references
      dotnet "$(newest "$root"/sdk/*/Roslyn/bincore/csc.dll)" -nologo -optimize+ -debug:portable \
        -unsafe -warn:0 -define:ONLINE_JUDGE -out:main.dll @references usings.cs "$0"
    - "{source}"
  run: dotnet {folder}/main.dll
  # The sandbox has no sockets for diagnostics, and no files in memory to map code twice.
  environment: >
    DOTNET_EnableDiagnostics=0 DOTNET_EnableWriteXorExecute=0
    DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1 DOTNET_GCgen0size=1000000
  search: [~/.local/share/upsolve/dotnet/lib/dotnet, ~/.dotnet]
  extra_memory_mb: 64
  install: micromamba create -y -p ~/.local/share/upsolve/dotnet -c conda-forge dotnet-sdk
