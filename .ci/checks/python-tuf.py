"""Serves a directory of releases on loopback, and pulls the stable one with python-tuf."""

import json
import sys
import tarfile
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread

from tuf.api.exceptions import LengthOrHashMismatchError
from tuf.ngclient import Updater

site, root = map(Path, sys.argv[1:])
server = ThreadingHTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=site))
Thread(target=server.serve_forever, daemon=True).start()
url = f"http://127.0.0.1:{server.server_port}"

with TemporaryDirectory() as cache:
    updater = Updater(cache, f"{url}/metadata/", cache, f"{url}/targets/", bootstrap=root.read_bytes())
    updater.refresh()
    signed = lambda role: json.loads(Path(cache, f"{role}.json").read_text())["signed"]
    assert signed("root")["version"] == 3

    name = signed("targets")["x-harde"]["channels"]["stable"][-1] + ".tar"
    target = updater.get_targetinfo(name)
    with tarfile.open(updater.download_target(target)) as archive:
        skills = json.load(archive.extractfile("library.json"))["skills"]
    assert skills

    (served,) = site.glob(f"targets/*.{name}")
    served.write_bytes(b"?" + served.read_bytes()[1:])
    try:
        updater.download_target(target)
        sys.exit("python-tuf accepted a changed archive")
    except LengthOrHashMismatchError:
        print(f"python-tuf verified {name}, with {len(skills)} skills, and refused it once changed")
