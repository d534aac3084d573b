"""A private X server and D-Bus session, and programs that run on them."""

import os
import subprocess
import tempfile
import time

LIMIT = 60  # Seconds. Only a failing test waits this long.


def until(what, condition):
    """Returns the condition's first true value."""
    from gi.repository import GLib

    deadline = time.monotonic() + LIMIT
    while True:
        while GLib.MainContext.default().iteration(False):
            pass
        value = condition()
        if value:
            return value
        if time.monotonic() > deadline:
            raise AssertionError(f"gave up waiting for {what}")
        time.sleep(0.02)


def output(*command):
    return subprocess.run([str(word) for word in command], check=True, capture_output=True, timeout=LIMIT).stdout


class Program:
    """A child process whose output can be read while it runs."""

    def __init__(self, *command, **environment):
        self.files = [tempfile.TemporaryFile() for _ in range(2)]
        self.process = subprocess.Popen(
            command, env={**os.environ, **environment}, stdin=subprocess.DEVNULL,
            stdout=self.files[0], stderr=self.files[1])

    def lines(self, stream=0):
        """The whole lines so far: of standard output, or with 1 of standard error."""
        return os.pread(self.files[stream].fileno(), 1 << 20, 0).decode().split("\n")[:-1]

    def expect(self, text, stream=0, times=1):
        def found():
            has_ended = self.process.poll() is not None
            matches = [line for line in self.lines(stream) if text in line]
            assert len(matches) >= times or not has_ended, f"ended without {text!r}: {self.lines()} {self.lines(1)}"
            return matches[times - 1:]

        return until(repr(text), found)[0]

    def status(self):
        return self.process.wait(LIMIT)

    def stop(self):
        self.process.terminate()
        try:
            self.status()
        except subprocess.TimeoutExpired:
            self.process.kill()
            self.process.wait()
        for file in self.files:
            file.close()


def installed(name):
    folders = ["/usr/libexec", "/usr/lib/at-spi2-core"]
    return next(path for path in (f"{folder}/{name}" for folder in folders) if os.path.exists(path))


BUS_CONFIGURATION = """<busconfig><type>session</type><listen>unix:dir={}</listen>
<policy context="default"><allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/></policy>
</busconfig>"""


def start(cleanups):
    """Points this process's environment at a new desktop, which the ExitStack `cleanups` ends."""

    def run(*command):
        program = Program(*command)
        cleanups.callback(program.stop)
        return program

    for name in list(os.environ):
        if name.startswith(("SDL_", "DBUS_", "AT_SPI", "WAYLAND_", "GDK_", "OPENBUTTON_", "NO_AT_", "XAUTH")):
            del os.environ[name]
    folder = os.environ["XDG_RUNTIME_DIR"] = cleanups.enter_context(tempfile.TemporaryDirectory())
    server = run("Xvfb", "-displayfd", "1", "-screen", "0", "1280x1024x24", "-nolisten", "tcp", "-noreset")
    os.environ["DISPLAY"] = ":" + server.expect("")

    # This bus starts no services, so that every process is a child of this one. It is the accessibility bus too.
    with open(f"{folder}/bus.conf", "w") as file:
        file.write(BUS_CONFIGURATION.format(folder))
    bus = run("dbus-daemon", f"--config-file={folder}/bus.conf", "--nofork", "--print-address=1")
    os.environ["DBUS_SESSION_BUS_ADDRESS"] = os.environ["AT_SPI_BUS_ADDRESS"] = bus.expect("unix:")
    run(installed("at-spi2-registryd"))
    until("the AT-SPI registry", lambda: b"true" in output(
        "dbus-send", "--session", "--print-reply", "--dest=org.freedesktop.DBus", "/",
        "org.freedesktop.DBus.NameHasOwner", "string:org.a11y.atspi.Registry"))
