#!/usr/bin/env bash
# Builds, serves and tests Reconcile. What is missing is installed into .tools/ and node_modules/.
set -euo pipefail
cd "$(dirname "$0")"
export PATH="$PWD/.tools/cargo/bin:$PWD/.tools/python/bin:$PWD/node_modules/.bin:$PATH"
target=wasm32-unknown-unknown

usage() {
  cat >&2 <<'END'
./x serve [PORT]     build the book and serve it on localhost (port 8080)
./x test             lints, native tests, a check of the course, and browser tests in Chromium
./x build            dist/, dist/reconcile.html and target/release/reconcile
./x package          the release archive, in target/package/
./x bench [PART...]  measure speed and size, beside webernetes: peer, page, workloads
./x bench REPLICAS   time a Deployment's life cycle, as wasm under Node
./x fuzz [SECONDS [TARGET...]]
                     fuzz each target, or those named, for 60 seconds or as given
./x record FILE...   record transcripts on a real cluster (Linux, as root)
./x compare [SEED [COUNT]]  run random scripts on a real cluster and on the simulator (Linux, as root)
./x dev [PART...]    refresh parts of dist/ quickly, unoptimised: app, bundle, text
END
  exit 2
}

say() { echo "x: $*" >&2; }
has() { command -v "$1" >/dev/null; }
need() { has "$1" || { say "$1 is missing. Install $2, then try again."; exit 1; }; }

node_tools() {
  need npm "Node.js 20 or later"
  [[ node_modules/.package-lock.json -nt package-lock.json ]] && return
  say "installing the JavaScript tools into node_modules/"
  npm ci --loglevel=error >&2
}

python_tools() {
  has ruff && has mypy && return
  need python3 "Python 3 with its venv module"
  say "installing ruff and mypy into .tools/python/"
  python3 -m venv .tools/python && .tools/python/bin/pip install --quiet ruff mypy
}

crate_tool() { # PROGRAM CRATE VERSION
  [[ $("$1" --version 2>/dev/null) == *" $3"* ]] && return
  say "compiling $2 $3 into .tools/cargo/, which takes a few minutes"
  cargo install --quiet --locked --root .tools/cargo "$2@$3"
}

conda_tools() { # FOLDER PACKAGE...
  say "installing ${*:2} from conda-forge into .tools/$1/"
  micromamba create -qy -p "$PWD/.tools/$1" -c conda-forge "${@:2}" >&2
}

wasm_flags() {
  # V8 optimises a function once it has run long enough, at a cost that grows with its size. LLVM inlines any function that
  # has one caller, which makes the controllers one function of 100 kB, dearer to optimise than a rollout is to run. These
  # count an instruction as 1500 and not 5, which limits that inlining to functions of about ten instructions.
  printf '%s\x1f' "-Cllvm-args=-inline-instr-cost=1500 -inline-call-penalty=7500 -inline-threshold=6000" -Csymbol-mangling-version=v0
  # A panic's message names its source file, and a site must not give away the builder's home folder.
  echo "--remap-path-prefix=${CARGO_HOME:-$HOME/.cargo}=cargo"
}

# Runs a command with a toolchain for wasm. Its compiler may not be the system's, so it has its own target folder.
wasm() (
  need cargo "Rust, with rustup"
  crate_tool wasm-bindgen wasm-bindgen-cli "$(sed -n '/^name = "wasm-bindgen"$/{n;s/[^0-9.]//gp;}' Cargo.lock)"
  if [[ ! -x .tools/rust/bin/cargo && ! -d $(rustc --print target-libdir --target $target) ]]; then
    say "adding Rust's wasm target with rustup"
    if ! rustup target add $target; then
      need micromamba "micromamba (or Rust's $target target by some other means)"
      conda_tools rust rust=1.96.0 rust-std-$target=1.96.0
    fi
  fi
  export PATH="$PWD/.tools/rust/bin:$PWD/.tools/trunk/bin:$PATH" CARGO_TARGET_DIR=target/wasm
  # Without micromamba, Trunk is compiled.
  if ! has trunk && has micromamba; then conda_tools trunk trunk=0.21.14; fi
  crate_tool trunk trunk 0.21.14
  CARGO_ENCODED_RUSTFLAGS=$(wasm_flags) "$@"
)

# The app in one piece, so its second file is an empty module.
app() {
  wasm trunk --skip-version-check --log warn build "$@"
  mkdir -p dist
  cp -R target/app/. dist
  printf '\0asm\1\0\0\0' >dist/app_rest.wasm
}

split_app() {
  target/release/reconcile-split trace target/app/app_bg.wasm target/traced.wasm
  node web/split/rehearse.mjs target/traced.wasm >target/traced.txt
  target/release/reconcile-split split target/app/app_bg.wasm target/traced.txt dist/app_bg.wasm dist/app_rest.wasm
}

bundle() { node_tools && npm run --silent bundle; }
text() { cargo run --quiet "$@" --bin reconcile-course -- content dist; }

build() {
  say "building the book; the first time takes several minutes"
  rm -rf dist
  app --release
  bundle
  cargo build --release
  # The split follows the first chapter, and the one-file book then holds both halves.
  text --release
  split_app
  text --release
}

package() {
  local folder=target/package/reconcile archive
  archive=target/package/$(target/release/reconcile --version | tr ' ' -)-$(rustc --print host-tuple).tar.gz
  rm -rf target/package
  mkdir -p $folder
  cp -R dist $folder/site
  cp -R target/release/reconcile dist/reconcile.html README.md LICENSE-* docs $folder
  node release/licenses.mjs | tee $folder/site/THIRD-PARTY-LICENSES.txt >$folder/THIRD-PARTY-LICENSES.txt
  tar -czf "$archive" -C target/package reconcile
  say "wrote $archive"
}

bench_module() { # PROFILE
  wasm cargo build --quiet -p reconcile-bench --target $target --profile "$1"
  wasm-bindgen --target experimental-nodejs-module --out-dir target/bench \
    "target/wasm/$target/${1/dev/debug}/reconcile_bench.wasm"
}

peer() {
  node_tools
  [[ bench/peer/node_modules/.package-lock.json -nt bench/peer/package-lock.json ]] && return
  say "installing webernetes into bench/peer/node_modules/"
  npm ci --prefix bench/peer --loglevel=error
  tsc -p bench/peer
}

bench() {
  if [[ ${1:-} == [0-9]* ]]; then bench_module wasm; exec node bench/run.mjs "$@"; fi
  for part; do [[ $part =~ ^(peer|page|workloads)$ ]] || usage; done
  { peer; bench_module wasm; [[ $* == peer ]] || build; } >&2
  node bench/main.mjs "$@"
}

fuzz() { # [SECONDS [TARGET...]]
  need c++ "a C++ compiler, for libFuzzer"
  crate_tool cargo-fuzz cargo-fuzz 0.13.2
  local seconds=${1:-60} fuzzer names name folder
  fuzzer=target/fuzz/$(rustc --print host-tuple)/debug/fuzz
  # No sanitizer: that would need nightly Rust, and the workspace has no unsafe code. The dev profile checks for overflow.
  CARGO_PROFILE_DEV_OPT_LEVEL=1 cargo fuzz build --dev --sanitizer none --no-trace-compares --features libfuzzer \
    --fuzz-dir tests/fuzz --target-dir target/fuzz
  names=${*:2}
  ulimit -s 1024 # The stack that wasm has.
  for name in ${names:-$("$fuzzer")}; do
    folder=target/fuzz/found/$name
    mkdir -p "$folder/corpus"
    FUZZ_TARGET=$name FUZZ_SEEDS=$folder/corpus "$fuzzer" "$folder/corpus" -artifact_prefix="$folder/" -max_len=8192 \
      -max_total_time="$seconds" -timeout=20 -rss_limit_mb=1024 2>"$folder/log" || { tail -n 40 "$folder/log" >&2; exit 1; }
    say "$name: $(tail -n 1 "$folder/log")"
  done
}

sizes() {
  for file in dist/{index.html,*.css,*.js,*.wasm,book/*/pods.html,reconcile.html} target/release/reconcile; do
    printf '%8d kB gzipped  %s\n' $((($(gzip -9c "$file" | wc -c) + 500) / 1000)) "$file"
  done
}

lint() {
  need shellcheck "ShellCheck (the package shellcheck)"
  node_tools
  python_tools
  cargo fmt --all --check
  git grep -lE '^#!.*\b(ba)?sh$' -- ':!*.t' ':!*.rs' ':!content' | xargs shellcheck
  ruff check --no-cache tests/oracle
  # The oracle's gRPC modules are generated when it is set up.
  mypy --cache-dir target/mypy --ignore-missing-imports tests/oracle/*.py
  bench_module dev
  npm run --silent lint
  cargo clippy --workspace --exclude reconcile-web --exclude reconcile-bench --all-targets -- -D warnings
  wasm cargo clippy -p reconcile-web -p reconcile-bench --target $target -- -D warnings
}

verb=${1:-}
shift || usage
case $verb in
  serve) build; exec sirv dist --dev --host localhost --port "${1:-8080}" ;;
  build) build; sizes ;;
  test) lint; cargo test; build; target/release/reconcile check content; node --test bench/parity.test.mjs; playwright test -c tests/browser ;;
  package) build; package ;;
  bench) need node "Node.js 20 or later"; bench "$@" ;;
  record | compare) tests/oracle/setup; cargo run --quiet -p reconcile-transcript -- "$verb" "$@" ;;
  fuzz) fuzz "$@" ;;
  dev) (($#)) || set -- app bundle text
    for part; do case $part in app | bundle | text) "$part" ;; *) usage ;; esac; done
    # A browser that keeps the site offline must see a new release.
    [[ ! -f dist/release.js ]] || echo "release.id = '$(date +%s)';" >>dist/release.js ;;
  *) usage ;;
esac
