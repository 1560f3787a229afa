"""Sees what a run tries to do beyond its own streams, before it happens, on any system.

Every run is refused changes outside its folder, and the network. That names the cause, and covers
what Landlock does not, such as `chmod`. A run for `golf shorten` is also on a leash: it ends at
the first thing that it tries which the program being shortened did not.
"""

import os
import sys

ANYTHING = "*"
STOPPED = 101
LOG = "touches"

OWN, LOOKS, STARTS, HARMS = range(4)

# For each event that changes files, the positions of its paths.
CHANGES = {
    **dict.fromkeys(("os.chflags", "os.chmod", "os.chown", "os.mkdir", "os.remove"), (0,)),
    **dict.fromkeys(("os.removexattr", "os.rmdir", "os.setxattr", "os.truncate"), (0,)),
    **dict.fromkeys(("os.utime", "shutil.rmtree", "sqlite3.connect"), (0,)),
    **dict.fromkeys(("os.link", "os.rename"), (0, 1)),
    "os.symlink": (1,),
}
READS = ("os.chdir", "os.listdir", "os.scandir")
BY_ADDRESS = ("socket.bind", "socket.connect", "socket.sendto")
NETWORK = (
    *(*BY_ADDRESS, "socket.getaddrinfo"),
    *("socket.gethostbyname", "socket.gethostbyaddr", "socket.getnameinfo", "syslog.syslog"),
)
PROCESSES = (
    *("os.exec", "os.fork", "os.forkpty", "os.kill", "os.killpg", "os.posix_spawn", "os.spawn"),
    *("os.system", "subprocess.Popen", "resource.prlimit", "ctypes.dlopen", "ctypes.dlsym"),
)
LISTS_OBJECTS = ("gc.get_objects", "gc.get_referrers")
WATCHED = frozenset(("open", *CHANGES, *READS, *NETWORK, *PROCESSES, *LISTS_OBJECTS))
WRITING = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC
STREAMS = ("/dev/stdin", "/dev/stdout", "/dev/stderr", "/dev/null", "/dev/fd/0", "/dev/fd/1")


class Guard:
    def __init__(self) -> None:
        self.folder = os.environ["HOME"]
        self.allowed: set[str] | None = None

    def leash(self, allowed: set[str], is_confined: bool) -> None:
        self.log = os.open(f"{self.folder}/{LOG}", os.O_WRONLY | os.O_CREAT | os.O_APPEND)
        self.logged: set[str] = set()
        ours = self.leash.__code__.co_filename.rpartition("/")[0]  # this file's own folder
        self.readable = [*map(os.path.realpath, (self.folder, *sys.path, sys.prefix, ours))]
        self.allowed, self.is_confined = allowed, is_confined

    def see(self, event: str, arguments: tuple[object, ...]) -> None:
        if event in LISTS_OBJECTS:  # they would miss all that startup.py has frozen
            __import__("gc").unfreeze()
            return
        touch = self.touch(event, arguments)
        if touch is None:
            return
        level, words = touch
        if self.allowed is not None:
            self.pull_leash(ascii(words.replace(self.folder, "~"))[1:-1][:200], self.allowed)
        # Only Landlock can hold what another process does.
        unheld = level == STARTS and self.allowed is not None and not self.is_confined
        if level == HARMS or unheld:
            raise PermissionError(1, f"a run may not {words}")

    def pull_leash(self, words: str, allowed: set[str]) -> None:
        if words not in self.logged:
            self.logged.add(words)
            os.write(self.log, f"{words}\n".encode())
        if words not in allowed and ANYTHING not in allowed:
            os._exit(STOPPED)

    def touch(self, event: str, arguments: tuple[object, ...]) -> tuple[int, str] | None:
        """How far the event reaches, and what it would do."""
        if event in NETWORK:
            address = arguments[-1]
            is_file = event in BY_ADDRESS and isinstance(address, str) and address[:1] > "\0"
            if is_file and _lies_in(os.path.realpath(str(address)), self.folder):
                return OWN, "change files in its own folder"  # as `multiprocessing` does
            return HARMS, "use the network"
        if event in PROCESSES:
            named = [each for each in arguments[:2] if isinstance(each, str | bytes | list)]
            return STARTS, f"call {event} {named}"
        if event in CHANGES or (event == "open" and arguments[2] & WRITING):  # type: ignore[operator]
            paths = _paths([arguments[at] for at in CHANGES.get(event, (0,))])
            if outside := [path for path in paths if not _lies_in(path, self.folder)]:
                return HARMS, f"change {outside[0]}"
            is_ours = paths in ([], [f"{self.folder}/results"])  # inside/call.py writes there
            return None if is_ours else (OWN, "change files in its own folder")
        for path in _paths(arguments[:1]) if self.allowed is not None else ():
            if not any(_lies_in(path, folder) for folder in self.readable):
                return LOOKS, f"read {path}"
        return None


def _paths(values: "list[object] | tuple[object, ...]") -> list[str]:
    """The files that the values name. A number is a descriptor that is open already."""
    names = [os.fsdecode(each) for each in values if isinstance(each, str | bytes | os.PathLike)]
    return [os.path.realpath(name) for name in names if name not in STREAMS]


def _lies_in(path: str, folder: str) -> bool:
    return f"{path}/".startswith(f"{folder}/")


def install() -> Guard:
    guard = Guard()

    def hook(event: str, arguments: tuple[object, ...]) -> None:
        if event in WATCHED:
            guard.see(event, arguments)

    sys.addaudithook(hook)
    return guard
