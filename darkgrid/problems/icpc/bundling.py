"""A user's program with all that it needs, as files that build by themselves in one folder."""

import ast
import os
import re
import shlex
import shutil
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory

from darkgrid.impls.errors import InputError
from darkgrid.problems.icpc.layout import files_in, write_files
from darkgrid.problems.programs.inputs import read_bytes
from darkgrid.problems.programs.writing import legal_name, unused
from darkgrid.run import Program, Spec
from darkgrid.run.languages import Language, language_of
from darkgrid.run.source import Source, code_of, is_binary
from darkgrid.run.toolchain import run_tool

_INCLUDE = re.compile(rb'(?m)^([ \t]*#[ \t]*include[ \t]*)(?:"([^"\n]+)"|<([^>\n]+)>)')
_FLAG_WITH_A_VALUE = re.compile(r"(-I|-iquote|-isystem|-idirafter|-include|-D|-U)(.*)")
_INCLUDE_PATHS = "CPATH", "CPLUS_INCLUDE_PATH", "C_INCLUDE_PATH"
_LITERAL = re.compile(rb"""["']([\w./ -]{1,200})["']""")
_LOOKS_BESIDE_ITSELF = re.compile(rb"__file__|__dirname|argv\[0\]|require\(|include_(?:str|bytes)")
_SYSTEM = "/dev/", "/proc/", "/sys/", "/usr/", "/bin/", "/etc/"
_BOM = b"\xef\xbb\xbf"


@dataclass
class Bundle:
    main: str  # The file to start with. A command such as `sh check.sh` has none.
    files: dict[str, bytes]
    language: Language | None = None
    flags: list[str] = field(default_factory=list)  # For the compiler, beside the language's own.
    notes: list[str] = field(default_factory=list)


def bundled(program: Program) -> Bundle:
    """Raises InputError if there is no source to take along."""
    spec, source = program.spec, program.spec.source
    if not source:
        return _of_a_script(spec)
    language = language_of(source)
    data = source.text.encode() if program.build.notes else source.data
    main = legal_name(source.path.stem).replace(".", "-") + language.suffixes[0]
    bundle = Bundle(main, {main: data}, language)
    if language.name in ("C", "C++"):
        _add_headers(bundle, source, shlex.split(spec.settings.flags))
        if language.name == "C++":
            bundle.flags.insert(0, f"-std=gnu++{program.build.language.removeprefix('C++')}")
    elif language.name == "Python":
        _add_modules(bundle, source.path)
    elif language.name == "Java":
        _add_classes(bundle, source)
    elif language.name == "Rust":
        _add_rust_modules(bundle, data, source.path.parent)
    _add_named_files(bundle, spec, source.path.parent)
    return bundle


def as_submission(program: Program) -> Bundle:
    """Return files that a judge builds by its own command. Raises InputError if it would fail."""
    if not program.spec.source:
        raise InputError(f"{program.name}: a package needs its source file")
    if program.spec.args:
        raise InputError(f"{program.name}: a judge gives a submission no arguments")
    bundle = bundled(program)
    files, ending = bundle.files, Path(bundle.main).suffix
    if ending in (".c", ".cpp") and (program.build.notes or program.settings.flags):
        _check_that_it_compiles(program.name, bundle)
    if len(files) > 1 and ending in (".py", ".js", ".rs"):
        # The format starts Python at __main__.py, and problemtools starts any language at main.
        data = files.pop(bundle.main)
        for stem in ("main", "__main__") if ending == ".py" else ("main",):
            files.setdefault(stem + ending, data)
    return bundle


def _check_that_it_compiles(name: str, bundle: Bundle) -> None:
    compiler = ["g++", "-std=gnu++20"] if bundle.main.endswith(".cpp") else ["gcc"]
    if not shutil.which(compiler[0]):
        return
    with TemporaryDirectory(prefix="darkgrid-") as folder:
        write_files(bundle.files, Path(folder))
        compiled, printed = run_tool([*compiler, "-fsyntax-only", bundle.main], Path(folder))
    if not compiled:
        error = next((line for line in printed.splitlines() if "error" in line), "")
        raise InputError(f"{name}: a judge would not compile it as it stands: {error}")


def _of_a_script(spec: Spec) -> Bundle:
    path = spec.executable
    if path and os.sep not in spec.name and shutil.which(spec.name) == str(path):
        return Bundle("", {})
    if not path or is_binary(path):
        raise InputError(f"{spec.name}: a package needs its source file")
    main = f"script{path.suffix}"
    bundle = Bundle(main, {main: read_bytes(path)})
    _add_named_files(bundle, spec, path.parent)
    return bundle


def _add_headers(bundle: Bundle, source: Source, flags: Sequence[str]) -> None:
    """Put every header beside the main file, and the macros of the flags at its top."""
    folders, macros, forced, others = [], {"ONLINE_JUDGE": "1"}, [], []
    for flag, value in _parsed(flags):
        if flag == "-D":
            name, equals, text = value.partition("=")
            macros[name] = text if equals else "1"
        elif flag == "-U":
            macros.pop(value, None)
        elif flag == "-include":
            forced.append(f'#include "{Path(value).absolute()}"\n')
        elif value:
            folders.append(Path(value))
        elif flag.endswith((".c", ".cc", ".cpp")):
            others.append(Path(flag))
        else:
            bundle.flags.append(flag)
    folders += [*_folders_in(_INCLUDE_PATHS), Path("/usr/local/include")]
    names = {source.path.resolve(): bundle.main}

    def carried(path: Path, ending: str) -> str:
        if path.resolve() not in names:
            stem = unused(legal_name(path.stem), {Path(name).stem for name in names.values()})
            names[path.resolve()] = name = stem + ending
            bundle.files[name] = flattened(read_bytes(path), path.parent)
        return names[path.resolve()]

    def flattened(data: bytes, beside: Path) -> bytes:
        def renamed(line: re.Match[bytes]) -> bytes:
            places = [beside, *folders] if line[2] else folders
            paths = (place / os.fsdecode(line[2] or line[3]) for place in places)
            # A judge compiles every .cpp file, so one that is included becomes a header.
            path = next(filter(os.path.isfile, paths), None)
            return b'%b"%b"' % (line[1], carried(path, ".h").encode()) if path else line[0]

        return _INCLUDE.sub(renamed, data.removeprefix(_BOM))

    whole = "".join(forced).encode() + bundle.files[bundle.main].removeprefix(_BOM)
    bundle.files[bundle.main] = flattened(whole, source.path.parent)
    units = [bundle.main, *(carried(path, path.suffix) for path in others)]
    if not any(b"ONLINE_JUDGE" in data for data in bundle.files.values()):
        macros.pop("ONLINE_JUDGE", None)
    lines = "".join(f"#define {name} {text}\n" for name, text in macros.items())
    for unit in units:
        bundle.files[unit] = lines.encode() + bundle.files[unit]
    bundle.flags += units[1:]


def _parsed(flags: Sequence[str]) -> Iterator[tuple[str, str]]:
    """Yield each flag with its value, which may be a word of its own. Most have none."""
    words = iter(flags)
    for word in words:
        found = _FLAG_WITH_A_VALUE.fullmatch(word)
        yield (found[1], found[2] or next(words, "")) if found else (word, "")


def _folders_in(variables: Sequence[str]) -> list[Path]:
    values = (os.environ.get(name, "").split(os.pathsep) for name in variables)
    return [Path(each) for value in values for each in value if each]


def _add_modules(bundle: Bundle, script: Path) -> None:
    """Put the user's modules and packages that it imports beside it, wherever they came from."""
    folders = [script.resolve().parent, *_folders_in(["PYTHONPATH"])]
    texts = [bundle.files[bundle.main]]
    while texts:
        text = texts.pop()
        if b"sys.path" in text:
            literals = _literals(text)  # One such as "/lib" may be joined to the script's folder.
            words = [".", "..", *(each.lstrip("/") for each in literals), *literals]
            bases = Path(), script.parent, script.absolute().parent.parent
            folders += filter(os.path.isdir, (base / word for word in words for base in bases))
        for name in _imports(text):
            found = next(filter(None, (_module(folder, name) for folder in folders)), {})
            for each in found.keys() - bundle.files.keys():
                bundle.files[each] = read_bytes(found[each])
                if each.endswith(".py"):
                    texts.append(bundle.files[each])


def _imports(text: bytes) -> list[str]:
    try:
        nodes = list(ast.walk(ast.parse(text)))
    except (SyntaxError, ValueError):  # It is Python 2.
        return re.findall(r"(?m)^\s*(?:import|from)\s+(\w+)", text.decode(errors="replace"))
    names = [each.name for node in nodes if isinstance(node, ast.Import) for each in node.names]
    names += [n.module or "" for n in nodes if isinstance(n, ast.ImportFrom) and not n.level]
    return [name.partition(".")[0] for name in names]


def _module(folder: Path, name: str) -> dict[str, Path]:
    """Return the files of the module or the package `name`, if it is in `folder`."""
    package, module = folder / name, folder / f"{name}.py"
    if module.is_file():
        return {module.name: module}
    if package.is_dir() and any(package.rglob("*.py")):
        return {f"{name}/{each}": path for each, path in files_in(package).items()}
    return {}


def _add_classes(bundle: Bundle, source: Source) -> None:
    """Name the file after the class that has `main`, and add the files that it refers to."""
    code, folder = code_of(source.text), source.path.parent
    start = re.search(r"\bvoid\s+main\b", code)
    owner = source.path.stem
    for found in re.finditer(r"\b(?:class|interface|enum|record)\s+(\w+)", code):
        before = code[: found.start()]
        if before.count("{") == before.count("}") and start and found.start() < start.start():
            owner = found[1]
    # Only the class that the file is named after may be public.
    others = rb"(?m)^public\s+(?=(?:final\s+)?class\s+(?!%b\b))" % re.escape(owner).encode()
    data = re.sub(others, b"", bundle.files.pop(bundle.main))
    bundle.main = f"{owner}.java"
    bundle.files[bundle.main] = data
    texts = [source.text]
    while texts:
        code = code_of(texts.pop())
        declared = re.findall(r"\b(?:class|interface|enum|record)\s+(\w+)", code)
        for word in sorted(set(re.findall(r"\w{1,200}", code)).difference(declared)):
            for path in [folder / f"{word}.java", *sorted((folder / word).rglob("*.java"))]:
                name = path.relative_to(folder).as_posix()
                if name not in bundle.files and path != source.path and path.is_file():
                    bundle.files[name] = read_bytes(path)
                    texts.append(bundle.files[name].decode(errors="replace"))


def _add_rust_modules(bundle: Bundle, data: bytes, folder: Path) -> None:
    for module in map(os.fsdecode, re.findall(rb"\bmod\s+(\w+)\s*;", data)):
        for path in [folder / f"{module}.rs", *sorted((folder / module).rglob("*.rs"))]:
            if path.is_file():
                bundle.files[path.relative_to(folder).as_posix()] = read_bytes(path)


def _add_named_files(bundle: Bundle, spec: Spec, beside: Path) -> None:
    """Add the files that its strings name, in the folders where it could have found them."""
    texts = list(bundle.files.values())
    while texts:
        text = texts.pop()
        folders = [Path()] if spec.users_folder else []
        if _LOOKS_BESIDE_ITSELF.search(text):
            folders.append(beside)
        for word in _literals(text):
            if word.startswith("/"):
                if os.path.isfile(word) and not word.startswith(_SYSTEM):  # noqa: PTH113
                    bundle.notes.append(f"{spec.name} names {word}, which is not in the package")
                continue
            words = [word, f"{word}.js"] if bundle.main.endswith(".js") else [word]
            for name in map(os.path.normpath, words):
                path = next(filter(os.path.isfile, (folder / name for folder in folders)), None)
                if path and name not in bundle.files and not name.startswith("."):
                    bundle.files[name] = read_bytes(path)
                    if name.endswith(".js"):
                        texts.append(bundle.files[name])


def _literals(text: bytes) -> list[str]:
    return list(dict.fromkeys(map(os.fsdecode, _LITERAL.findall(text))))
