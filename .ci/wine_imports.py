"""Make imports quick under Wine, where looking at a file costs a hundred times more than on Linux.

`.ci/wine` copies this file into its virtual environment, and runs it there whenever the framework's
source has changed. That saves the compiled code of the framework and its libraries in a single
file. Every later Python calls `install` as it starts, and then imports them from that file. The
order of `sys.path` and each module's `__file__` stay as they are. Days are imported as usual.
"""

import marshal
import mmap
import os
import sys
from importlib import machinery

CODE, INDEX = (os.path.join(sys.prefix, name) for name in ("modules.code", "modules.index"))
LOADERS = [
    (machinery.ExtensionFileLoader, machinery.EXTENSION_SUFFIXES),
    (machinery.SourceFileLoader, machinery.SOURCE_SUFFIXES),
]
IMPORTED_LATE = """
    aocd encodings.cp1252 encodings.idna encodings.utf_8_sig filelock html5lib importlib.metadata
    multiprocessing.connection multiprocessing.pool psutil pytest runpy tomlkit watchfiles
"""
# These lines are added to the saved modules, to spare each process work that is slow under Wine.
SHORTCUTS = {
    "platform": "def _syscmd_ver(): return 'Windows', '10', '10.0.18362'",  # it would start cmd.exe
    "ssl": "def enum_certificates(store): return []",  # the tests trust only the stand-in
}


class SavedLoader(machinery.SourceFileLoader):
    def __init__(self, name, path, code):
        super().__init__(name, path)
        self.code = code

    def get_code(self, name):
        return marshal.loads(self.code)


class SavedFolder(machinery.FileFinder):
    """Finds the modules of one folder, and goes to the disk only for those that are not saved."""

    def __init__(self, folder, names, modules, code):
        super().__init__(folder, *LOADERS)
        self.names, self.modules, self.code = names, modules, code

    def find_spec(self, name, target=None):
        if name in self.modules:
            path, search_path, start, end = self.modules[name]
            code = self.code[start:end]
            spec = machinery.ModuleSpec(name, SavedLoader(name, path, code), origin=path)
            spec.has_location, spec.submodule_search_locations = True, search_path
            return spec
        return super().find_spec(name, target) if name.rpartition(".")[2] in self.names else None


def install():
    with open(INDEX, "rb") as index, open(CODE, "rb") as file:
        folders = marshal.loads(index.read())
        code = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
    for folder, (names, modules) in folders.items():
        sys.path_importer_cache[folder] = SavedFolder(folder, names, modules, code)


def import_all(package):
    """Import a package's modules, except for the days and the code that runs inside scripts."""
    from contextlib import suppress
    from importlib import import_module
    from pkgutil import iter_modules

    for _, name, is_package in iter_modules(package.__path__, f"{package.__name__}."):
        if not name.endswith((".days", ".injected", ".startup")):
            with suppress(ImportError):  # some modules are for other systems
                module = import_module(name)
                if is_package:
                    import_all(module)


def compiled(spec):
    if spec.name not in SHORTCUTS:
        return spec.loader.get_code(spec.name)
    source = f"{spec.loader.get_source(spec.name)}\n{SHORTCUTS[spec.name]}"
    return compile(source, spec.origin, "exec")


def save():
    def modules_of(folder):
        if folder not in folders:
            folders[folder] = {name.partition(".")[0] for name in os.listdir(folder)}, {}
        return folders[folder][1]

    folders, code = {}, bytearray()
    for folder in filter(os.path.isdir, sys.path):
        modules_of(folder)
    for name in IMPORTED_LATE.split():
        __import__(name)
    import_all(__import__("aoc"))
    for module in list(sys.modules.values()):
        spec = getattr(module, "__spec__", None)
        if spec and type(spec.loader) is machinery.SourceFileLoader:
            search_path = spec.submodule_search_locations
            folder = os.path.dirname(search_path[0] if search_path else spec.origin)
            start = len(code)
            code += marshal.dumps(compiled(spec))
            modules_of(folder)[spec.name] = spec.origin, search_path, start, len(code)
    with open(INDEX, "wb") as index, open(CODE, "wb") as file:
        marshal.dump(folders, index)
        file.write(code)


if __name__ == "__main__":
    save()
