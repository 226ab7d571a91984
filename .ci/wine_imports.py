"""Make imports quick under Wine, where looking at a file costs a hundred times more than on Linux.

`.ci/wine` copies this file into its virtual environment and runs it there. That saves the compiled
code of the libraries that the project uses in a single file. Every later Python calls `install` as
it starts, and then imports those libraries from that file. The order of `sys.path` and each
module's `__file__` stay as they are, and the project's own modules are imported as usual.
"""

import marshal
import os
import sys
from importlib.machinery import ModuleSpec, SourceFileLoader

SAVED = os.path.join(sys.prefix, "libraries.marshal")


class SavedLoader(SourceFileLoader):
    def __init__(self, name, path, code):
        super().__init__(name, path)
        self.code = code

    def get_code(self, name):
        return marshal.loads(self.code)


class SavedFolder:
    """Find modules in one folder of libraries, and go to the disk only for those not saved."""

    def __init__(self, folder, names, modules):
        self.folder, self.names, self.modules = folder, names, modules

    def find_spec(self, name, target=None):
        if name in self.modules:
            path, search_path, code = self.modules[name]
            spec = ModuleSpec(name, SavedLoader(name, path, code), origin=path)
            spec.has_location, spec.submodule_search_locations = True, search_path
            return spec
        if name.rpartition(".")[2] in self.names:
            usual_hook = sys.path_hooks[-1]
            return usual_hook(self.folder).find_spec(name, target)
        return None


def install():
    with open(SAVED, "rb") as file:
        folders = marshal.loads(file.read())
    for folder, (names, modules) in folders.items():
        sys.path_importer_cache[folder] = SavedFolder(folder, names, modules)


def save():
    import pkgutil
    from contextlib import suppress
    from importlib import import_module

    import aoc

    ours = [module.name for module in pkgutil.walk_packages(aoc.__path__, "aoc.")]
    imported_late = """
        aocd encodings.idna encodings.utf_8_sig filelock html5lib importlib.metadata
        multiprocessing.connection multiprocessing.pool psutil pytest tomlkit watchfiles
    """
    for name in imported_late.split() + [name for name in ours if ".injected" not in name]:
        with suppress(ImportError):  # some modules are for other systems
            import_module(name)

    folders = {}
    for module in list(sys.modules.values()):
        spec = getattr(module, "__spec__", None)
        if not spec or type(spec.loader) is not SourceFileLoader:
            continue
        if spec.origin.startswith((sys.prefix, sys.base_prefix)):
            search_path = spec.submodule_search_locations
            folder = os.path.dirname(search_path[0] if search_path else spec.origin)
            if folder not in folders:
                folders[folder] = {name.partition(".")[0] for name in os.listdir(folder)}, {}
            code = marshal.dumps(spec.loader.get_code(spec.name))
            folders[folder][1][spec.name] = spec.origin, search_path, code
    with open(SAVED, "wb") as file:
        marshal.dump(folders, file)


if __name__ == "__main__":
    save()
