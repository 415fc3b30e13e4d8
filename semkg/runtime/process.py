"""The Neo4j process of one folder: its configuration, its start and its end."""

import os
import secrets
import shutil
import socket
import time
from contextlib import suppress

import psutil

from semkg.errors import Unavailable
from semkg.runtime import archive, folders, java
from semkg.runtime.jars import Release
from semkg.runtime.state import ServerFolder

STOP_SECONDS = 60

SETTINGS = """\
# Written by semkg at every start.
server.default_listen_address=127.0.0.1
server.bolt.enabled=true
server.bolt.listen_address=127.0.0.1:{port}
server.bolt.advertised_address=127.0.0.1:{port}
server.http.enabled=false
server.https.enabled=false
dbms.security.auth_enabled=true
dbms.security.procedures.unrestricted=gds.*
dbms.usage_report.enabled=false
client.allow_telemetry=false
server.bolt.telemetry.enabled=false
dbms.security.allow_csv_import_from_file_urls=false
internal.dbms.cypher_ip_blocklist=0.0.0.0/0,::/0
internal.dbms.bolt.netty_server_shutdown_quiet_period=0
internal.dbms.dump_diagnostics=false
server.memory.pagecache.size={page_cache}m
db.tx_log.preallocate=false
db.tx_log.rotation.size=16m
db.tx_log.rotation.retention_policy=keep_none
db.checkpoint=VOLUME
db.checkpoint.interval.volume=64m
# semkg's statements start from an index whatever the counts, so new counts need no new plans.
dbms.cypher.min_replan_interval=24h
"""

# GDS reports every step at the level INFO, which would fill the disk. The console keeps only the
# server's own progress, where `started` looks.
LOGS = """\
<Configuration status="ERROR" packages="org.neo4j.logging.log4j">
  <Appenders>{appender}</Appenders>
  <Loggers>
    <Root level="WARN"><AppenderRef ref="Log"/></Root>
    <Logger name="org.neo4j.server" level="INFO"/>
  </Loggers>
</Configuration>
"""
APPENDERS = {
    "user-logs.xml": """
    <Console name="Log"><PatternLayout pattern="%d %-5p %m%n" charset="UTF-8"/></Console>""",
    "server-logs.xml": """
    <RollingRandomAccessFile name="Log" fileName="logs/debug.log" filePattern="logs/debug.%i.log">
      <PatternLayout pattern="%d %-5p %c{1.} %m%n" charset="UTF-8"/>
      <SizeBasedTriggeringPolicy size="5 MB"/>
      <DefaultRolloverStrategy max="1"/>
    </RollingRandomAccessFile>""",
}

OPTIONS = (
    "-Dio.netty.tryReflectionSetAccessible=true",
    "-Dlog4j2.disable.jmx=true",
    "-XX:+ExitOnOutOfMemoryError",  # a restart is safer than going on with threads missing
    "-XX:MaxRAMPercentage=40",  # of the machine or the container; taken only as needed
    # Room for a transaction's objects to die young. Moving them took a seventh of a large add.
    "-XX:InitialRAMPercentage=4",
    "-XX:NewRatio=1",
    "-XX:MaxNewSize=512m",
    "-XX:MetaspaceSize=256m",  # below that, loading classes sets off full collections
    # Five to ten times the defaults: optimising the code that only starts the server took a third
    # of the processor time up to the first answer.
    "-XX:Tier4InvocationThreshold=50000",
    "-XX:Tier4MinInvocationThreshold=6000",
    "-XX:Tier4CompileThreshold=150000",
    "-XX:Tier4BackEdgeThreshold=200000",
    # About half the defaults. The server runs as fast, and a third less time goes on optimising.
    "-XX:MaxInlineLevel=9",
    "-XX:InlineSmallCode=1000",
    "-XX:FreqInlineSize=150",
)


def free_port(preferred: int) -> int:
    """`preferred` if nothing listens there, or else a port of the system's choice."""
    with socket.socket() as probe:
        if os.name == "posix":  # as Neo4j does, so that closed connections are no obstacle
            probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        try:
            probe.bind(("127.0.0.1", preferred))
        except OSError:
            probe.bind(("127.0.0.1", 0))
        return int(probe.getsockname()[1])


def spawn(folder: ServerFolder, release: Release, port: int) -> psutil.Process:
    """Configure Neo4j and begin to start it."""
    _configure(folder, release, port)
    if not folder.password.exists():
        _set_password(folder, release)
    arguments = [*OPTIONS, *archive.options(folder, release), release.main]
    arguments += [f"--config-dir={folder.path / 'conf'}", "--console-mode"]
    argfile = folder.path / "server.args"
    child = java.spawn(argfile, release.jars(), arguments, folder.log, _mark(folder))
    return psutil.Process(child.pid)


def started(folder: ServerFolder) -> bool:
    """Whether the latest process has opened its databases and its port."""
    return b"INFO  Started." in folder.log.read_bytes()


def find(folder: ServerFolder) -> psutil.Process | None:
    """The running Neo4j of this folder, known by its command line and its owner."""
    mark, user = _mark(folder), psutil.Process().username()
    for process in psutil.process_iter():
        with suppress(psutil.Error):
            if process.cmdline()[1:] == ["@server.args", mark] and process.username() == user:
                return process
    return None


def alive(process: psutil.Process) -> bool:
    """Whether the process still runs. A dead one may linger until its parent collects it."""
    try:
        process.wait(0)
    except psutil.TimeoutExpired:
        with suppress(psutil.NoSuchProcess):
            # The first thread of a killed process ends before the others let go of the store.
            return process.status() != psutil.STATUS_ZOMBIE or process.num_threads() > 1
    return False


def end(process: psutil.Process) -> None:
    """Ask Neo4j to stop, and kill it if it will not. Committed data survives either."""
    with suppress(psutil.NoSuchProcess):
        for signal in (process.terminate, process.kill):
            signal()
            deadline = time.monotonic() + STOP_SECONDS
            while time.monotonic() < deadline:
                if not alive(process):
                    return
                time.sleep(0.02)


def _mark(folder: ServerFolder) -> str:
    return f"--home-dir={folder.path}"


def _configure(folder: ServerFolder, release: Release, port: int) -> None:
    page_cache = min(psutil.virtual_memory().total // 2**20 // 8, 4096)
    settings = SETTINGS.format(port=port, page_cache=page_cache) + release.settings
    (folder.path / "conf").mkdir(exist_ok=True)
    folders.write(folder.path / "conf" / "neo4j.conf", settings.encode())
    for name, appender in APPENDERS.items():
        folders.write(folder.path / "conf" / name, LOGS.format(appender=appender).encode())
    # Neo4j looks for procedures only in plugins/, even when they are on the class path.
    plugins = folder.path / "plugins"
    shutil.rmtree(plugins, ignore_errors=True)
    plugins.mkdir()
    for jar in release.jars():
        if jar.name.startswith(("proc-", "alpha-proc")):
            shutil.copy(jar, plugins)


def _set_password(folder: ServerFolder, release: Release) -> None:
    data = folder.path / "data"
    if folder.new_password.exists():
        # Neo4j cannot recover a store whose creation was cut short. Nobody was given its
        # password, so it holds nothing.
        shutil.rmtree(data, ignore_errors=True)
    elif (data / "databases" / "system").exists():
        raise Unavailable(
            f"The password file {folder.password} is missing. Restore it from a backup, or set "
            "SEMKG_HOME to a new folder and add the documents again."
        )
    password = secrets.token_hex(24)
    argfile = folder.path / "password.args"
    arguments = ["org.neo4j.cli.AdminTool", "dbms", "set-initial-password", password]
    home = {"NEO4J_HOME": str(folder.path), "NEO4J_CONF": str(folder.path / "conf")}
    try:
        failed = java.spawn(argfile, release.jars(), arguments, folder.log, **home).wait()
    finally:
        argfile.unlink(missing_ok=True)
    if failed:
        raise Unavailable(
            f"Cannot set Neo4j's password: {java.cause(folder.log)}. See {folder.log}."
        )
    folders.write(folder.new_password, password.encode())
