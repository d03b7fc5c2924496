import type { CheckKind } from '../../core/turn.ts';

/** How a language's usual tools write tests, silence warnings, are configured and run, and report a failure. */
export interface Language {
  /** Its source files. Patterns for files are tried on a path from the top of the working tree, with forward slashes. */
  sources?: RegExp;
  /** Its tests cannot pass unless it builds. */
  isCompiled?: true;
  /** The files in which its runners look for tests, where that is not all of them. */
  testFiles?: RegExp;
  /** The first line of a test. The last group that matches is the test's name. */
  test?: RegExp;
  /** An attribute that makes the next function a test. */
  testAttribute?: RegExp;
  /** Skips the test or the suite that it stands in, begins or decorates. */
  skip?: RegExp;
  /** Makes the runner skip the file's other tests. */
  focus?: RegExp;
  /** Skips all of a file's tests. */
  skipFile?: RegExp;
  /** Silences a linter, a type checker or a measure of coverage, with the rules that it names. */
  suppression?: RegExp;
  /** Files that are wholly about tests, linters, type checks or CI. */
  config?: RegExp;
  /** Files that are partly about them, and the lines in those that begin such a part. */
  manifests?: [files: RegExp, parts: RegExp];
  /** Programs, each with the subcommand or options that make it a check, separated by commas. */
  commands: Partial<Record<CheckKind, string>>;
  failures: Partial<Record<CheckKind, RegExp>>;
}

const javascript: Language = {
  sources: /\.(?:[cm]?[jt]sx?|vue|svelte|astro)$/,
  testFiles: /(?:^|[/._-])(?:tests?|specs?|e2e|cy|__tests__)[/._-]/i,
  test: /^(?:await )?(?:[xf]?it|x?test|specify|Deno\.test|t\.test)(?:\.(?:skip|only|todo|fixme|concurrent|serial|fail(?:s|ing)?|ignore|(?:skipIf|runIf)\(.*?\)))*(?:\.(?:each|for)\b(.*)|\(\s*(?:(['"`])(.*?)\2\s*(?:,|\);?$)|$))/,
  skip: /^(?:x(?:it|test|describe|context)\b|(?:it|test|describe|context|suite|Deno\.test)(?:\.\w+)*\.(?:skip|skipIf|todo|fixme|ignore)\b|(?:this|t|ctx)\.skip\()|^(?:it|test|describe)\(.*\{ *skip: *(?!false)/,
  focus: /^(?:f(?:it|describe)\(|(?:it|test|describe|context|suite)(?:\.\w+)*\.only\b)/,
  suppression:
    /(?:\/\/|\/\*|<!--)[\s*]*((?:(?:es|ox|style)lint-disable|tslint:disable|deno-lint-ignore)[\w-]*(?: +[\w@][\w@/-]*)?|biome-ignore\S* +lint[\w/]*|@ts-(?:ignore|nocheck|expect-error)|(?:istanbul|[cv]8) ignore|\$FlowFixMe|NOSONAR|nosemgrep)/,
  config:
    /(?:^|\/)(?:(?:jest|vitest|playwright|cypress|eslint|stylelint|karma|ava)(?:\.\w+)*\.(?:config|conf|workspace)(?:\.\w+)+|\.(?:eslintrc|mocharc|nycrc|c8rc|stylelintrc|oxlintrc|lintstagedrc)(?:\.\w+)?|\.eslintignore|biome\.jsonc?|[tj]sconfig(?:\.[\w-]+)*\.json)$/,
  manifests: [
    /(?:^|\/)(?:package\.json|deno\.jsonc?|vite\.config\.\w+)$/,
    /^"(?:(?:pre|post)?(?:test|lint|check|type-?check|ci|verify)(?:[:-][\w:-]+)?": *(?:\{|"(?![\d^~*>]|workspace:|catalog:|npm:))|(?:jest|eslintConfig|eslintIgnore|mocha|ava|nyc|c8|lint-staged|compilerOptions)": *[[{])|^test: *\{/,
  ],
  commands: {
    test: 'vitest, jest, mocha, ava, tap, jasmine, karma, playwright test, cypress run, node --test, tsx --test, bun test, deno test, ng test, react-scripts test',
    lint: 'eslint, oxlint, stylelint, ultracite check, biome check, biome lint, biome ci, deno lint, next lint, ng lint',
    format: 'prettier, biome format, oxfmt',
    types: 'tsc, tsgo, vue-tsc, svelte-check, flow check, deno check, astro check',
    build: 'vite build, next build, nuxt build, astro build, ng build, bun build, webpack, tsup',
  },
  failures: {
    test: /^ *(?:Tests?(?: Files| Suites)?:? +(?:\d+ \w+, )*[1-9]\d* failed|[1-9]\d* (?:failing|fail|failed|tests? failed:?)$|Failed: [1-9]\d*$|# Unhandled error between tests|FAIL +\S|\(fail\) |[#ℹ] fail [1-9]|not ok \d|Errors +[1-9]\d* errors?$|\d+ specs?, [1-9]\d* failure|No test(?:s| files) found|⎯+ Failed (?:Tests|Suites))/m,
    lint: /^✖ \d+ problems? \([1-9]|^ +\d+:\d+ +error +\S|^Found [1-9]\d* errors?\.$|^Found \d+ warnings? and [1-9]|Some errors were emitted/m,
    format: /Code style issues found/,
    types: /\berror TS\d|^svelte-check found [1-9]/m,
    build: /^(?:Failed to compile|error during build|> Build error occurred)|Build failed/m,
  },
};

const python: Language = {
  sources: /\.pyi?$/,
  testFiles: /(?:^|\/)(?:test[^/]*|[^/]*_tests?)\.py$/,
  test: /^(?:async )?def (test\w*)/,
  skip: /^@(?:pytest\.)?mark\.(?:skip|xfail)|^@(?:unittest\.)?(?:skip|expectedFailure)|^(?:pytest\.(?:skip|xfail)|self\.skipTest|raise (?:unittest\.)?SkipTest)\b/,
  skipFile: /^pytestmark *=.*\.(?:skip|xfail)|^pytest\.skip\(|^__test__ *= *False/m,
  suppression:
    /# *((?:(?:ruff|flake8): *)?noqa(?:: *\w+)?|(?:type|pyright|ty): *ignore(?:\[[^\]]*\])?|mypy: *(?:ignore-errors|disable-error-code)|pylint: *(?:disable\S*|skip-file)|nosec|pragma: *no cover)/,
  config:
    /(?:^|\/)(?:pytest\.(?:ini|toml)|tox\.ini|noxfile\.py|\.?mypy\.ini|\.?ruff\.toml|\.flake8|\.?pylintrc|\.coveragerc|pyrightconfig\.json)$/,
  manifests: [
    /(?:^|\/)(?:pyproject\.toml|setup\.cfg|conftest\.py)$/,
    /^\[+(?:tool[.:])?(?:pytest|ruff|mypy|pyright|ty|pylint|flake8|coverage|tox|bandit)\b|^collect_ignore|^def pytest_(?:ignore_collect|collection_modifyitems)/,
  ],
  commands: {
    test: 'pytest, py.test, unittest, nose2, tox, nox, behave, manage.py test, django-admin test',
    lint: 'ruff check, flake8, pylint, bandit',
    format: 'ruff format, black',
    types: 'mypy, pyright, basedpyright, ty check',
  },
  failures: {
    test: /^(?:=+ )?(?:\d+ \w+, )*[1-9]\d* (?:failed|errors?)(?:, \d+ \w+)* in \d|^(?:FAILED|ERROR) \S+\.py|::\S+ (?:FAILED|ERROR)\b|^FAILED \((?:failures|errors)=|^=+ (?:FAILURES|ERRORS) =|^ImportError while loading conftest|No module named pytest/m,
    lint: /^Found [1-9]\d* errors?(?:\.$| \(\d+ fixed, [1-9])|^\S+\.py:\d+:\d+: [A-Z]+\d+/m,
    format: /files? would be reformatted/,
    types: /^Found [1-9]\d* errors? in \d|^[1-9]\d* errors?, \d+ warnings?|^\S+\.py:\d+: error:/m,
  },
};

const go: Language = {
  sources: /\.go$/,
  isCompiled: true,
  testFiles: /_test\.go$/,
  test: /^func (?:\([^)]*\) )?((?:Test|Fuzz)(?!Main\()\w*)\(/,
  skip: /^(?:[tfb]|\w+\.T\(\))\.Skip(?:f|Now)?\(/,
  skipFile: /^\/\/go:build ignore\b/m,
  suppression: /\/\/ *(nolint(?::[\w,]+)?|lint:(?:file-)?ignore \S+|#nosec)/,
  config: /(?:^|\/)(?:\.golangci\.\w+|staticcheck\.conf)$/,
  commands: {
    test: 'go test, gotestsum, ginkgo',
    lint: 'go vet, golangci-lint run, staticcheck',
    build: 'go build',
  },
  failures: {
    test: /^ *--- FAIL: |^FAIL(?:\t|$)|^=== FAIL|^DONE \d+ tests?.* [1-9]\d* (?:failure|error)|^panic: /m,
    lint: /^[1-9]\d* issues?:|^\S+\.go:\d+:\d+: .*\(\w+\)$|^vet: /m,
    build: /^\S+\.go:\d+:\d+: (?!.*\(\w+\)$)/m,
  },
};

const rust: Language = {
  sources: /\.rs$/,
  isCompiled: true,
  testAttribute: /^#\[(?:\w+::)*(?:test|rstest|test_case|wasm_bindgen_test)\b/,
  skip: /#\[(?:ignore\b|cfg_attr\(.*, *ignore\b|cfg\(any\(\)\))/,
  suppression: /^\s*#!?\[((?:allow|expect)\([^)]*)/,
  config: /(?:^|\/)(?:\.?clippy|nextest)\.toml$/,
  manifests: [/(?:^|\/)Cargo\.toml$/, /^\[(?:workspace\.)?lints\b|^\[\[test\]\]|^(?:auto|doc)?tests? *=/],
  commands: {
    test: 'cargo test, cargo nextest, cargo tarpaulin, cargo llvm-cov',
    lint: 'cargo clippy',
    format: 'cargo fmt',
    build: 'cargo build, cargo check',
  },
  failures: {
    test: /^test result: FAILED|^test \S+ \.\.\. FAILED|^error: (?:test(?: run)?|doctest) failed|^failures:$/m,
    format: /^Diff in \S+\.rs/m,
    build: /^error(?:\[E\d+\]|: could not compile)|^error: .*\n +--> \S+\.rs/m,
  },
};

const ruby: Language = {
  sources: /\.(?:rb|rake)$/,
  testFiles: /_(?:spec|test)\.rb$|(?:^|\/)test_[^/]*$/,
  test: /^(?:def (test_\w*)|[xf]?(?:it|specify|scenario|example|test)(?:[ (]+(['"])(.*?)\2| *(\{.*| do$)))/,
  skip: /^(?:x(?:it|specify|scenario|example|describe|context)|skip|pending)\b(?! *=)|^(?:RSpec\.)?(?:it|describe|context)\b.*, *(?::skip\b|skip: *(?!false))/,
  focus: /^f(?:it|describe|context)\b/,
  suppression: /# *((?:rubocop|standard): *(?:disable|todo) +[\w/]+|:nocov:|typed: *ignore)/,
  config: /(?:^|\/)(?:\.rspec|\.rubocop(?:_todo)?\.ya?ml|\.standard\.yml|\.simplecov)$/,
  commands: { test: 'rspec, rails test, cucumber', lint: 'rubocop, standardrb', types: 'srb tc, steep check' },
  failures: {
    test: /^\d+ (?:examples?|runs|tests),.* [1-9]\d* (?:failures?|errors?)\b|^Failed examples:/m,
    lint: /inspected, [1-9]\d* offenses? detected(?!.*corrected)/,
  },
};

const java: Language = {
  sources: /\.(?:java|kt)$/,
  isCompiled: true,
  testAttribute: /^(?:@\w+(?:\(.*\))? +)*@(?:[\w.]+\.)?(?:Test|ParameterizedTest|RepeatedTest|TestFactory)\b/,
  skip: /^(?:@\w+(?:\(.*\))? +)*@(?:[\w.]+\.)?(?:Disabled\w*|Ignore)\b|^@Test\(.*enabled *= *false|assumeTrue\(false/,
  suppression: /(^\s*@(?:file:)?Suppress(?:Warnings|FBWarnings|Lint)?\(|\/\/ *(?:NOSONAR|NOPMD|CHECKSTYLE:OFF))/,
  config: /(?:^|\/)(?:(?:checkstyle|spotbugs|pmd|testng)[\w-]*\.xml|detekt\.ya?ml|junit-platform\.properties)$/,
  manifests: [
    /(?:^|\/)(?:pom\.xml|build\.gradle(?:\.kts)?)$/,
    /^<(?:skip\w*|maven\.test\.\w+|testFailureIgnore|excludes|failOn\w+)>|^(?:tasks\.)?(?:test|checkstyle|spotbugs|pmd|detekt|lint(?:Options)?|named(?:<Test>)?\(.test.\)|withType.Test.)(?: *\{|\.\w+ *=)/,
  ],
  commands: { build: 'javac, mvn install, mvn package, mvnw install, mvnw package' },
  failures: {
    test: /Tests run: \d+, Failures: (?:[1-9]|0, Errors: [1-9])|^\d+ tests? completed, [1-9]\d* failed|There were failing tests/m,
    build: /BUILD FAIL(?:URE|ED)|\.java:\d+: error:/,
  },
};

const csharp: Language = {
  sources: /\.cs$/,
  isCompiled: true,
  testAttribute: /^(?:\[.*?\] *)*\[(?:.*, *)?(?:Fact|Theory|Test|TestCase|TestCaseSource|(?:Data)?TestMethod)\b/,
  skip: /^\[.*\b(?:Skip *=|Ignore\b|Explicit\b)|^Assert\.(?:Ignore|Inconclusive|Skip)\(/,
  suppression:
    /^\s*(#pragma warning disable.*|#nullable disable|\[(?:[\w.]+\.)?(?:SuppressMessage|ExcludeFromCodeCoverage))/,
  config: /\.(?:runsettings|ruleset|globalconfig)$|(?:^|\/)xunit\.runner\.json$/,
  manifests: [
    /\.csproj$|(?:^|\/)(?:Directory\.Build\.props|\.editorconfig)$/,
    /^<(?:NoWarn|\w*Warnings\w*AsErrors|Nullable|IsTestProject|RunAnalyzers\w*|AnalysisLevel)\b|^dotnet_diagnostic\./,
  ],
  commands: { test: 'dotnet test', format: 'dotnet format', build: 'dotnet build, msbuild' },
  failures: {
    test: /^ *Failed! +- Failed|^Test Run Failed|^Test summary:.* failed: [1-9]/m,
    build: /^Build FAILED|: error [A-Z]+\d+:/m,
  },
};

const swift: Language = {
  sources: /\.swift$/,
  isCompiled: true,
  testFiles: /Tests?(?:\/|\.swift$)/,
  test: /^(?:@\w+ +)*func (test\w*)\(\)/,
  testAttribute: /^(?:@\w+ +)*@Test\b/,
  skip: /^(?:throw|try) XCTSkip|^@(?:Test|Suite)\(.*\.disabled\b/,
  suppression: /\/\/ *(swiftlint:disable\S* +\w+|swift-format-ignore)/,
  config: /(?:^|\/)\.swiftlint\.ya?ml$|\.xctestplan$/,
  manifests: [/(?:^|\/)Package\.swift$/, /^\.testTarget\(/],
  commands: { test: 'swift test, xcodebuild test', lint: 'swiftlint', build: 'swift build, xcodebuild build' },
  failures: {
    test: /Executed \d+ tests?, with (?:\d+ tests? skipped and )?[1-9]\d* failure|Test run with .* failed after|\*\* TEST FAILED/,
    lint: /^Done linting! .* [1-9]\d* serious/m,
    build: /\.swift:\d+:\d+: error: (?!-\[)|\*\* BUILD FAILED/,
  },
};

/** What belongs to no one language. */
const common: Language = {
  config:
    /^(?:\.github\/(?:workflows\/[^/]+|actions\/.+)\.ya?ml|\.(?:circleci|buildkite|woodpecker)\/.+|\.husky\/[^/]+)$|(?:^|\/)(?:\.gitlab-ci|\.travis|\.drone|azure-pipelines|bitbucket-pipelines|\.pre-commit-config|\.?lefthook|\.?codecov)\.ya?ml$|(?:^|\/)Jenkinsfile$/,
  manifests: [/(?:^|\/)(?:(?:GNU)?[Mm]akefile|[Jj]ustfile)$/, /^(?:test|lint|check|type-?check|ci)[\w-]*:/],
  commands: {
    test: 'bats, ctest, phpunit, pest, mix test, flutter test, dart test',
    lint: 'shellcheck, actionlint, pre-commit run',
    commit: 'git commit',
    push: 'git push',
    deploy: 'cargo publish, twine upload, wrangler deploy, fly deploy, firebase deploy, vercel deploy, netlify deploy',
  },
  failures: {
    test: /^\d+ tests?, [1-9]\d* failure|\d passed, [1-9]\d* failed|^FAILURES!|tests passed, [1-9]\d* tests failed|Some tests failed/m,
    lint: /\.{5}Failed$/m,
    commit: /^husky - .* failed/m,
    push: /^error: failed to push|^ ! \[(?:remote )?rejected\]/m,
  },
};

export const LANGUAGES: readonly Language[] = [javascript, python, go, rust, ruby, java, csharp, swift, common];

export const languageOf = (name: string): Language | undefined => LANGUAGES.find(({ sources }) => sources?.test(name));
