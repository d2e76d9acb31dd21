import atexit
import os
import secrets
import shutil
import tempfile

# Whatever the shell says, tests never see a real data folder or a real server's settings.
for name in [name for name in os.environ if name.startswith("VOIDSCREEN_")]:
    del os.environ[name]
os.environ["VOIDSCREEN_DATA"] = tempfile.mkdtemp(prefix="voidscreen-tests-")
os.environ["VOIDSCREEN_SECRET_KEY"] = secrets.token_urlsafe(50)
atexit.register(shutil.rmtree, os.environ["VOIDSCREEN_DATA"], ignore_errors=True)

from voidscreen.settings import *  # noqa: E402, F403

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
# Each test client would otherwise list every static file as it starts.
WHITENOISE_AUTOREFRESH = True
