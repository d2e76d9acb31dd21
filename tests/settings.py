import os
import tempfile

os.environ["VOIDSCREEN_DATA"] = tempfile.mkdtemp(prefix="voidscreen-tests-")

from voidscreen.settings import *  # noqa: F403

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
