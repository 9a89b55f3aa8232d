"""Files, folders and descriptors."""

import errno
import os
import pathlib
import shutil
import stat
import tempfile


def failure(action, *arguments):
    try:
        action(*arguments)
    except OSError as error:
        print(type(error).__name__, errno.errorcode[error.errno], error.filename)


start = os.getcwd()
with tempfile.TemporaryDirectory() as folder:
    os.chdir(folder)
    os.makedirs("a/b")
    with open("a/f.txt", "w") as file:
        print("one", file=file)
    with open("a/f.txt", "a+") as file:
        print(file.tell(), file.write("two\n"), file.seek(0), file.readlines(), file)
    os.symlink("a/f.txt", "link")
    print(os.readlink("link"), os.path.islink("link"), os.path.getsize("link"))
    shutil.copytree("a", "c")
    print(sorted(map(str, pathlib.Path().rglob("*"))))

    failure(open, "missing")
    failure(open, "")
    failure(open, "a")
    failure(open, "a/f.txt", "x")
    failure(open, "a/f.txt/")
    failure(os.listdir, "a/f.txt")
    failure(os.rmdir, "a")
    failure(os.close, 999)

    # A file object that is dropped unclosed loses nothing.
    open("dropped", "w").write("kept")
    print(os.stat("dropped").st_size, open("dropped").read())

    pathlib.Path("a/b/é😀").touch(0o600)
    print(os.listdir(b"a/b"), stat.filemode(os.stat("a/b/é😀").st_mode))
    os.utime("dropped", (1, 2.5))
    print(os.stat("dropped").st_mtime, os.stat("dropped")[8])
    os.truncate("dropped", 6)
    print(pathlib.Path("dropped").read_bytes())

    with tempfile.TemporaryFile(dir=".") as file:
        file.write(b"nameless")
        print(file.seek(4), file.read(), os.fstat(file.fileno()).st_size)
    os.chdir(start)
print(os.path.exists(folder))

source, sink = os.pipe()
os.set_blocking(source, False)
failure(os.read, source, 1)
os.write(sink, b"piped")
os.close(sink)
with open(source, "rb") as file:
    print(file.seekable(), file.read())
